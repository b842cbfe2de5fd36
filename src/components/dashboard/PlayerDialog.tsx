'use client';
import { useEffect } from 'react';
import { Dialog } from '../contest/Dialog.js';
import type { Result } from './client.js';
import { useDashboard } from './context.js';
import { Badge, Button, Progress, Section } from './controls.js';
import { PlayerEntries } from './Entries.js';
import { momentText, nameOf } from './format.js';
import { ban, erase, liftBan, rename } from './questions.js';
import { useLoaded } from './requests.js';
import { RewardTable } from './Rewards.js';
import { Table, type Column } from './Table.js';

type Player = Result<'players'>[number];
type Consent = Player['consents'][number];

function Details({ who }: { who: Player }) {
  const { rules, ask } = useDashboard();
  const { player, email, signedUpAt, banned, consents } = who;
  const columns: Column<Consent>[] = [
    {
      title: 'Wording',
      kind: 'main',
      cell: ({ wording, at }) => (
        <span className="ga-dash-who">
          {wording}
          <span className="ga-dash-note">{momentText(at, rules.timeZone)}</span>
        </span>
      ),
    },
    {
      title: 'Answer',
      cell: ({ given }) => (given ? <Badge tone="good">Agreed</Badge> : <Badge>Declined</Badge>),
    },
  ];
  return (
    <>
      <div className="ga-dash-row">
        <p className="ga-dash-who">
          {email}
          {banned && <Badge tone="danger">Banned</Badge>}
          <span className="ga-dash-note">
            {signedUpAt ? `Signed up ${momentText(signedUpAt, rules.timeZone)}` : `Id ${player}`}
          </span>
        </p>
        <div className="ga-dash-row">
          <Button onClick={() => ask(rename(who))}>Rename</Button>
          <Button onClick={() => ask(banned ? liftBan(who) : ban(who))}>
            {banned ? 'Lift ban' : 'Ban'}
          </Button>
          <Button onClick={() => ask(erase(who))}>Erase</Button>
        </div>
      </div>
      <Section title="Entries">
        <PlayerEntries player={player} />
      </Section>
      {rules.rewards.length > 0 && (
        <Section title="Rewards">
          <RewardTable filter={{ player }} />
        </Section>
      )}
      {consents.length > 0 && (
        <Section title="Consents">
          <Table
            name="Consents"
            columns={columns}
            rows={consents}
            keyOf={({ name, at }) => name + at}
          />
        </Section>
      )}
    </>
  );
}

/** All that the contest knows of one player, and what can be done with them. It closes once they are erased. */
export function PlayerDialog({ player, onClose }: { player: string; onClose(): void }) {
  const { client, revision } = useDashboard();
  const found = useLoaded(
    () => client.call('players', { search: player, limit: 1 }),
    [player, revision],
  );
  const who = found.value?.find((each) => each.player === player);
  const isGone = found.value && !who;
  useEffect(() => void (isGone && onClose()), [isGone, onClose]);
  return (
    <Dialog title={who ? nameOf(who) : 'Player'} className="ga-dash-player" onClose={onClose}>
      <div className="ga-dash-stack">
        <Progress of={found} />
        {who && <Details who={who} />}
      </div>
    </Dialog>
  );
}
