'use client';
import { useState } from 'react';
import type { Filters, RewardStats } from '../../engine/contest/organiser.js';
import type { Result } from './client.js';
import { useDashboard } from './context.js';
import { Badge, Button, Section, Select } from './controls.js';
import { Download } from './Download.js';
import { momentText, nameOf, numberText, rewardText } from './format.js';
import { release } from './questions.js';
import { PagedTable, type Column } from './Table.js';
import { PLAYER_COLUMN } from './Who.js';

type Earned = Result<'rewards'>[number];

const STATUSES = {
  held: { text: 'Held', tone: 'warning' },
  given: { text: 'Given', tone: 'good' },
  pending: { text: 'Waiting for a code', tone: undefined },
  'sold-out': { text: 'No code left', tone: 'danger' },
} as const;

/** A pool is marked once no more than this share of it is left. */
const LOW_SHARE = 0.1;

function Pool({ reward }: { reward: RewardStats }) {
  const { score, given, held, owed, left } = reward;
  const share = left ? left / (left + given) : 0;
  const figures = { 'Codes left': left, Given: given, Held: held, Owed: owed || undefined };
  return (
    <li className="ga-dash-card">
      <div className="ga-dash-who">
        <b>{rewardText([reward], score)}</b>
        {left === 0 && <Badge tone="danger">No codes left</Badge>}
        {!!left && share <= LOW_SHARE && <Badge tone="warning">Running low</Badge>}
        <span className="ga-dash-note">For a score of {numberText(score)}</span>
      </div>
      {left !== undefined && (
        <div className="ga-dash-meter">
          <div style={{ width: `${100 * share}%` }} />
        </div>
      )}
      <dl className="ga-dash-figures">
        {Object.entries(figures).map(
          ([name, count]) =>
            count !== undefined && (
              <div key={name}>
                <dt className="ga-dash-note">{name}</dt>
                <dd>{numberText(count)}</dd>
              </div>
            ),
        )}
      </dl>
    </li>
  );
}

/** How each of the contest's rewards stands. */
export function Pools() {
  const { rewards } = useDashboard().stats;
  if (!rewards.length) return null;
  return (
    <Section title="Codes">
      <ul className="ga-dash-cards">
        {rewards.map((reward) => (
          <Pool key={reward.score} reward={reward} />
        ))}
      </ul>
    </Section>
  );
}

/** The rewards that pass a filter. Those of one player are shown without their name. */
export function RewardTable({ filter }: { filter: Filters['rewards'] }) {
  const { client, rules, ask } = useDashboard();
  const titleOf = ({ score }: Earned) => rewardText(rules.rewards, score);
  const isOnePlayer = filter.player !== undefined;
  const columns: Column<Earned>[] = [
    {
      title: 'Reward',
      kind: isOnePlayer ? 'main' : undefined,
      cell: (row) => (
        <span className="ga-dash-reward">
          {titleOf(row)}
          {row.code ? (
            <code>{row.code}</code>
          ) : (
            <Badge tone={STATUSES[row.status].tone}>{STATUSES[row.status].text}</Badge>
          )}
        </span>
      ),
    },
    { title: 'Earned', kind: 'minor', cell: (row) => momentText(row.earnedAt, rules.timeZone) },
    {
      title: 'Actions',
      kind: 'actions',
      cell: (row) =>
        row.status === 'held' && (
          <Button
            aria-label={`Release ${titleOf(row)} to ${nameOf(row)}`}
            onClick={() => ask(release(row, titleOf(row)))}
          >
            Release
          </Button>
        ),
    },
  ];
  return (
    <PagedTable
      name="Rewards"
      columns={isOnePlayer ? columns : [PLAYER_COLUMN, ...columns]}
      keyOf={(row) => `${row.score} ${row.player}`}
      load={(paging) => client.call('rewards', { ...paging, ...filter })}
      empty={filter.status ? 'There are none.' : 'No rewards yet.'}
    />
  );
}

/** The page with the codes left, and who has earned what. It begins with any that wait for the organiser. */
export function Rewards() {
  const hasHeld = useDashboard().stats.rewards.some(({ held }) => held);
  const [chosen, setChosen] = useState(hasHeld ? 'held' : '');
  const filter = { status: (chosen || undefined) as Earned['status'] | undefined };
  const choices = Object.entries(STATUSES).map(([status, { text }]) => [status, text] as const);
  return (
    <>
      <Pools />
      <Section
        title="Rewards earned"
        tools={<Download list="rewards" filter={filter} part={chosen} />}
      >
        <Select
          label="Show"
          choices={[['', 'All'], ...choices]}
          value={chosen}
          onChange={setChosen}
        />
        <RewardTable key={chosen} filter={filter} />
        {hasHeld && (
          <p className="ga-dash-note">
            A reward is held when its network, such as one office, has had its codes for the day.
            Release it if the player looks real.
          </p>
        )}
      </Section>
    </>
  );
}
