'use client';
import { useEffect, useState } from 'react';
import { after } from '../../session/lifetime.js';
import type { Result } from './client.js';
import { useDashboard } from './context.js';
import { Field, Section } from './controls.js';
import { Download } from './Download.js';
import { momentText } from './format.js';
import { PagedTable, type Column } from './Table.js';
import { PLAYER_COLUMN } from './Who.js';

/** A search goes through every player, so it waits for a pause in the typing. */
const TYPING_MS = 300;

type Player = Result<'players'>[number];

/** The opt-ins whose last answer was a yes. */
function optInsOf({ consents }: Player): string {
  const answers = new Map(consents.map(({ name, given }) => [name, given]));
  return [...answers.keys()].filter((name) => name !== 'terms' && answers.get(name)).join(', ');
}

/** The page on which a player is found. */
export function Players() {
  const { client, rules } = useDashboard();
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => after(TYPING_MS, () => setSearch(typed.trim())), [typed]);

  const signUp: Column<Player>[] = [
    {
      title: 'Signed up',
      kind: 'minor',
      cell: ({ signedUpAt }) => signedUpAt && momentText(signedUpAt, rules.timeZone),
    },
    {
      title: 'Opt-ins',
      cell: (row) => optInsOf(row) || <span className="ga-dash-note">None</span>,
    },
  ];
  return (
    <Section
      title="Players"
      tools={<Download list="players" filter={{ search }} part={search && 'found'} />}
    >
      <Field
        label="Search by name or address"
        type="search"
        autoComplete="off"
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <PagedTable<Player>
        key={search}
        name="Players"
        columns={rules.signUp ? [PLAYER_COLUMN, ...signUp] : [PLAYER_COLUMN]}
        keyOf={(row) => row.player}
        load={(paging) => client.call('players', { ...paging, search })}
        empty={search ? `Nobody matches “${search}”.` : 'No players yet.'}
      />
      {rules.signUp && (
        <p className="ga-dash-note">
          The file has each player’s address, and each consent with its time and wording.
        </p>
      )}
    </Section>
  );
}
