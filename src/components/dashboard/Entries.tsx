'use client';
import { useState } from 'react';
import type { Paging } from '../../engine/contest/organiser.js';
import { PLAY, UNDO } from '../parts/IconButton.js';
import { useDashboard, type Entry } from './context.js';
import { Badge, Button, Section, Select } from './controls.js';
import { Download } from './Download.js';
import { countText, durationText, momentText, nameOf, numberText, periodText } from './format.js';
import { hide, restore } from './questions.js';
import { PagedTable, type Column } from './Table.js';
import { PLAYER_COLUMN, Who } from './Who.js';

const CROSSED_EYE = 'M2 12q10-13 20 0-10 13-20 0M4 4l16 16';
const ALL = 'all';

function Marks({ entry }: { entry: Entry }) {
  return (
    <>
      {entry.oddPace && <Badge tone="warning">Odd pace</Badge>}
      {entry.hidden && <Badge tone="danger">Hidden</Badge>}
      {entry.late && <Badge>Too late</Badge>}
    </>
  );
}

function Actions({ entry }: { entry: Entry }) {
  const { ask, watch } = useDashboard();
  const which = `${nameOf(entry)}, ${numberText(entry.score)}`;
  const [verb, icon, question] = entry.hidden
    ? ['Restore', UNDO, restore]
    : ['Hide', CROSSED_EYE, hide];
  return (
    <>
      <Button icon={PLAY} aria-label={`Watch ${which}`} onClick={() => watch(entry)}>
        Watch
      </Button>
      <Button icon={icon} aria-label={`${verb} ${which}`} onClick={() => ask(question(entry))}>
        {verb}
      </Button>
    </>
  );
}

const RANK: Column<Entry> = {
  title: 'Rank',
  kind: 'rank',
  cell: ({ rank = 0 }) => (
    <span className="ga-medal" data-rank={rank}>
      {numberText(rank)}
    </span>
  ),
};

const PLAYER: Column<Entry> = {
  ...PLAYER_COLUMN,
  cell: (entry) => (
    <Who who={entry}>
      <Marks entry={entry} />
    </Who>
  ),
};

const SCORE: Column<Entry> = {
  title: 'Score',
  kind: 'number',
  cell: ({ score }) => numberText(score),
};

const DETAILS: Column<Entry>[] = [
  { title: 'Game time', kind: 'minor', cell: ({ durationMs }) => durationText(durationMs) },
  { title: 'Real time', kind: 'minor', cell: ({ elapsedMs }) => durationText(elapsedMs) },
  { title: 'Actions', kind: 'actions', cell: (entry) => <Actions entry={entry} /> },
];

interface TableProps {
  /** The columns before the times and the buttons. */
  leading: Column<Entry>[];
  load(paging: Paging): Promise<Entry[]>;
}

function EntryTable({ leading, load }: TableProps) {
  return (
    <PagedTable
      name="Entries"
      columns={[...leading, ...DETAILS]}
      keyOf={({ entry }) => entry}
      load={load}
      empty="No entries yet."
    />
  );
}

/** One player's entries, from the newest. */
export function PlayerEntries({ player }: { player: string }) {
  const { client, rules } = useDashboard();
  const entered: Column<Entry> = {
    title: 'Entered',
    kind: 'main',
    cell: (entry) => (
      <span className="ga-dash-who">
        {momentText(entry.enteredAt, rules.timeZone)}
        <Marks entry={entry} />
      </span>
    ),
  };
  return (
    <EntryTable
      leading={[entered, SCORE]}
      load={(paging) => client.call('entries', { ...paging, player })}
    />
  );
}

/** The page with each period's leaderboard, and with all entries. */
export function Leaderboards() {
  const { client, rules, stats } = useDashboard();
  const [chosen, setChosen] = useState(stats.periods[0]?.period ?? ALL);
  const board = stats.periods.find(({ period }) => period === chosen);
  const choices = stats.periods.map(
    ({ period, players }) =>
      [period, `${periodText(period)} (${countText(players, 'player')})`] as const,
  );
  const entered: Column<Entry> = {
    title: 'Entered',
    kind: 'minor',
    cell: ({ enteredAt }) => momentText(enteredAt, rules.timeZone),
  };
  const filter = board && { at: board.at };
  const list = board ? 'leaderboard' : 'entries';
  return (
    <Section title="Leaderboard" tools={<Download {...{ list, filter }} part={board?.period} />}>
      <Select
        label="Show"
        choices={[...choices, [ALL, 'All entries, newest first']]}
        value={board?.period ?? ALL}
        onChange={setChosen}
      />
      <EntryTable
        key={board?.period}
        leading={[...(board ? [RANK] : []), PLAYER, SCORE, entered]}
        load={(paging) => client.call(list, { ...paging, ...filter })}
      />
      <p className="ga-dash-note">
        “Odd pace” marks a game that took much longer than it should have, or a puzzle that was too
        quick for a person. A pause can explain it, so watch it before you decide.
      </p>
    </Section>
  );
}
