'use client';
import { useEffect, useState } from 'react';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith, type Label } from '../../looks/labels/labels.js';
import type { ContestState } from '../../session/contest/contest.js';
import * as say from '../../session/contest/sentences.js';
import { after } from '../../session/lifetime.js';
import { useScreen, useShared } from '../context.js';
import { NameField } from './NameField.js';
import { Rewards } from './Rewards.js';
import { useKnown } from './useContest.js';

const CHEER_MS = 4000;

interface Props {
  address: string;
  known: ContestState;
  label: Label;
}

/** The rewards that this game has earned, as far as the server has answered for them. */
function useReached({ rules, me }: ContestState) {
  const reached = useScreen(({ reached }) => reached ?? []);
  const all = [...(me?.rewards ?? []), ...(rules?.rewards ?? [])];
  return reached.flatMap((score) => all.find((reward) => reward.score === score) ?? []);
}

/** All that the player has earned, in this game or an earlier one. */
function useEarned(known: ContestState) {
  const earned = known.me?.rewards ?? [];
  const isAwaited = (reward: object) => !earned.some((other) => other === reward);
  return [...earned, ...useReached(known).filter(isAwaited)];
}

/** Short facts, side by side where there is room. */
function Facts({ texts }: { texts: (string | false | undefined)[] }) {
  const facts = texts
    .flatMap((text) => text || [])
    .map((text) => (
      <span key={text} className="ga-fact">
        {text}
      </span>
    ));
  return facts.length > 0 && <div className="ga-facts">{facts}</div>;
}

/** The player's name, unless the site has given it. */
function Naming({ address, known, label }: Props) {
  const { playerName } = useShared().settings;
  return !(playerName && known.me?.name) && <NameField address={address} label={label} />;
}

/** What a player should know before they begin. */
function Terms({ address, known, label }: Props) {
  const isBarred = !!say.barOf(known);
  const nextReward = say.nextRewardText(label, known);
  const schedule = known.rules?.status === 'open' ? say.scheduleText(label, known) : undefined;
  const pause = isBarred ? undefined : say.pauseText(label, known);
  return (
    <div className="ga-extras ga-notes">
      <b className="ga-standing" role="status">
        {say.obstacleText(label, known)}
      </b>
      {nextReward && <b className="ga-prize">{nextReward}</b>}
      <Rewards rewards={known.me?.rewards ?? []} label={label} />
      {/* No end screen is coming that could ask. */}
      {isBarred && known.me?.rank && <Naming {...{ address, known, label }} />}
      <Facts texts={[say.attemptsText(label, known), schedule, pause]} />
    </div>
  );
}

/** Tells of a reward in mid-game, for a few seconds. It lies over the bar, and takes no touch. */
function Cheer({ known, label }: Props) {
  const latest = useReached(known).findLast((reward) => 'code' in reward);
  const score = latest?.score;
  /** The reward that has been told of. One from before a pause was on that screen. */
  const [told, setTold] = useState(score);
  useEffect(
    () => (score === told ? undefined : after(CHEER_MS, () => setTold(score))),
    [score, told],
  );
  return (
    <div className="ga-cheers" role="status">
      {latest && score !== told && (
        <b key={latest.score} className="ga-cheer">
          {label('rewardEarned', { reward: say.rewardName(label, latest.label) })}
        </b>
      )}
    </div>
  );
}

function Pause({ known, label }: Props) {
  return (
    <div className="ga-extras ga-notes">
      <Rewards rewards={useEarned(known)} label={label} />
      <Facts texts={[say.pauseText(label, known)]} />
    </div>
  );
}

/** What became of the game that has ended. */
function Outcome({ address, known, label }: Props) {
  const attempt = useScreen(({ attempt }) => attempt);
  const reached = useReached(known);
  const earned = useEarned(known);
  if (!attempt) return null;
  const receipt = known.receipts[attempt];
  // With no game to come, this is the last screen that the player sees.
  const isLast = !!say.barOf(known);
  const next = isLast
    ? [say.obstacleText(label, known)]
    : [!reached.length && say.nextRewardText(label, known), say.attemptsText(label, known)];
  return (
    <div className="ga-extras ga-notes">
      <b className="ga-standing" role="status">
        {say.receiptText(label, known, receipt)}
      </b>
      <Rewards rewards={isLast ? earned : reached} label={label} />
      <Naming {...{ address, known, label }} />
      <Facts texts={next} />
    </div>
  );
}

const NOTES = { ready: Terms, playing: Cheer, paused: Pause, over: Outcome };

/** What a contest adds to the screen of each phase. */
export function ContestNotes({ address }: { address: string }) {
  const { session, settings } = useShared();
  const Notes = NOTES[useScreen(({ phase }) => phase)];
  const label = createLabelWith(contestEnglish, session.game.id, settings);
  return <Notes address={address} known={useKnown(address)} label={label} />;
}
