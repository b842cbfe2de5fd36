'use client';
import { useRef, useState } from 'react';
import { copyText } from '../../browser/share.js';
import type { EarnedReward, MissedReward } from '../../engine/contest/protocol.js';
import type { Label } from '../../looks/labels/labels.js';
import { rewardName } from '../../session/contest/sentences.js';
import { IconButton } from '../parts/IconButton.js';

const COPY = 'M9 9h11v12H9zM5 15H4V3h11v2';
const TICK = 'm4 13 5 5L20 7';

/** A reward that has been reached has no `status` until the server has answered. */
export interface ShownReward extends Omit<EarnedReward, 'status'> {
  status?: EarnedReward['status'] | MissedReward['reason'];
}

/** Why a reward has no code. */
const NOTES = {
  unconfirmed: 'rewardUnconfirmed',
  given: 'rewardPending',
  pending: 'rewardPending',
  held: 'rewardHeld',
  'sold-out': 'rewardSoldOut',
  'no-luck': 'rewardNoLuck',
  'none-left-today': 'rewardNoneToday',
};

function Code({ code, label }: { code: string; label: Label }) {
  const [isCopied, setCopied] = useState(false);
  const text = useRef<HTMLElement>(null);

  async function copy() {
    // Where the clipboard is refused, the selection leaves one step to the visitor.
    getSelection()?.selectAllChildren(text.current!);
    setCopied(await copyText(code));
  }

  return (
    <>
      <code ref={text} className="ga-code" translate="no">
        {code}
      </code>
      <IconButton
        name={label(isCopied ? 'codeCopied' : 'copyCode')}
        path={isCopied ? TICK : COPY}
        onClick={() => void copy()}
      />
    </>
  );
}

/** The rewards that a player has earned, each with its code or the reason that it has none. */
export function Rewards({ rewards, label }: { rewards: readonly ShownReward[]; label: Label }) {
  if (!rewards.length) return null;
  return (
    <ul className="ga-rewards" aria-label={label('yourRewards')}>
      {rewards.map(({ score, label: name, status, code }) => (
        <li key={score} className="ga-reward">
          <b className="ga-reward-name">{rewardName(label, name)}</b>
          {code ? (
            <Code code={code} label={label} />
          ) : (
            <span className="ga-reward-note">{label(NOTES[status ?? 'unconfirmed'])}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
