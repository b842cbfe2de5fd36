'use client';
import type { LeaderboardRow, Standings } from '../../engine/contest/protocol.js';
import type { Label } from '../../looks/labels/labels.js';
import { IconButton, PLAY } from '../parts/IconButton.js';
import type { Choice } from './EntryDialog.js';

/** A long list goes on in further columns where there is room, one for every so many rows. */
const COLUMN_ROWS = 10;

const FLAG = 'M6 21V4h13l-3 4.5 3 4.5H6';

interface Props {
  label: Label;
  race: boolean;
  /** Missing where the game is not at hand, so that no row can be shown. */
  onChoose: ((choice: Choice) => void) | undefined;
}

function Row({ row, label, race, onChoose }: Props & { row: LeaderboardRow }) {
  const { entry, rank, score, me } = row;
  const name = row.name ?? label('anonymous');
  const button = (title: string, path: string, isRace: boolean) => (
    <IconButton name={title} path={path} onClick={() => onChoose?.({ entry, title, isRace })} />
  );
  return (
    <tr className="ga-row" aria-current={me || undefined}>
      <td className="ga-rank">
        <span className="ga-medal" data-rank={rank}>
          {label('number', { value: rank })}
        </span>
      </td>
      <th className="ga-player" scope="row">
        <span className="ga-who">
          <bdi className="ga-name" translate="no">
            {name}
          </bdi>
          {me && <span className="ga-you"> {label('you')}</span>}
        </span>
      </th>
      <td className="ga-points">{label('number', { value: score })}</td>
      {onChoose && (
        <td className="ga-actions">
          {button(label('watchEntry', { name }), PLAY, false)}
          {race && button(label('raceEntry', { name }), FLAG, true)}
        </td>
      )}
    </tr>
  );
}

/** The first rows of a leaderboard, and the ranks around the visitor's own. */
export function Rows(given: Props & { standings: Standings; titleId: string }) {
  const { standings, titleId, ...props } = given;
  const { label, onChoose } = props;
  const columns = [
    'rankColumn',
    'nameColumn',
    'scoreColumn',
    ...(onChoose ? ['replayColumn'] : []),
  ];
  const group = (rows: LeaderboardRow[]) =>
    rows.length > 0 && (
      <tbody className="ga-rows" style={{ columnCount: Math.ceil(rows.length / COLUMN_ROWS) }}>
        {rows.map((row) => (
          <Row key={row.entry} row={row} {...props} />
        ))}
      </tbody>
    );
  return (
    <table
      className="ga-table"
      data-long={standings.top.length > COLUMN_ROWS || undefined}
      aria-labelledby={titleId}
    >
      <thead className="ga-columns">
        <tr className="ga-columns">
          {columns.map((name) => (
            <th key={name} className="ga-column" scope="col">
              <span className="ga-spoken">{label(name)}</span>
            </th>
          ))}
        </tr>
      </thead>
      {group(standings.top)}
      {group(standings.around)}
    </table>
  );
}
