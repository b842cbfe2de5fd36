'use client';
import type { ReactNode } from 'react';
import type { PlayerFields } from '../../engine/contest/organiser.js';
import { useDashboard } from './context.js';
import { Badge } from './controls.js';
import { nameOf } from './format.js';
import type { Column } from './Table.js';

type Player = Partial<PlayerFields>;

/** A player's name, which opens all that is known of them, with their address and any badges. */
export function Who({ who, children }: { who: Player; children?: ReactNode }) {
  const { openPlayer } = useDashboard();
  const { player, name, email, banned } = who;
  if (player === undefined) return <span className="ga-dash-note">Erased player</span>;
  return (
    <span className="ga-dash-who">
      <button type="button" className="ga-dash-link" onClick={() => openPlayer(player)}>
        <bdi translate="no">{nameOf(who)}</bdi>
      </button>
      {banned && <Badge tone="danger">Banned</Badge>}
      {children}
      {name && email && <span className="ga-dash-note">{email}</span>}
    </span>
  );
}

/** The column that says whose a row is. */
export const PLAYER_COLUMN: Column<Player> = {
  title: 'Player',
  kind: 'main',
  cell: (row) => <Who who={row} />,
};
