'use client';
import { useEffect, useState, type ReactNode } from 'react';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith, type Label } from '../../looks/labels/labels.js';
import type { ContestState } from '../../session/contest/contest.js';
import * as say from '../../session/contest/sentences.js';
import { after } from '../../session/lifetime.js';
import { useScreen, useShared } from '../context.js';
import { useDownloaded } from '../hooks/useDownloaded.js';
import { useByValue } from '../hooks/useLatest.js';
import { useShownEffect } from '../hooks/useShownEffect.js';
import { NameField } from './NameField.js';
import { Rewards, type ShownReward } from './Rewards.js';
import { linkTo, useKnown } from './useContest.js';

const CHEER_MS = 4000;

const downloadSignUp = () => import('./SignUp.js');

interface Props {
  address: string;
  known: ContestState;
  label: Label;
  /** What stands beside the games that are left, such as the button for a challenge. */
  children?: ReactNode;
}

/** The rewards that this game has reached. One that the server has refused to confirm is not among them. */
function useReached({ rules, me, missed, receipts }: ContestState): ShownReward[] {
  const { attempt = '', reached = [] } = useScreen(({ attempt, reached }) => ({
    attempt,
    reached,
  }));
  const { status = 'sending' } = receipts[attempt] ?? {};
  const misses = missed?.attempt === attempt ? missed.rewards : [];
  return reached.flatMap((score): ShownReward | [] => {
    const isIt = (reward: { score: number }) => reward.score === score;
    const reason = misses.find(isIt)?.reason;
    const isOpen = reason || status === 'sending' || status === 'waiting';
    const { label } = rules?.rewards.find(isIt) ?? {};
    return me?.rewards.find(isIt) ?? (isOpen ? { score, label, status: reason } : []);
  });
}

/** All that the player has earned, in this game or an earlier one. */
const useEarned = (known: ContestState) => [
  ...new Set([...(known.me?.rewards ?? []), ...useReached(known)]),
];

/** Rewards on the game's card. A leaderboard on the page leaves them out meanwhile. */
function CardRewards({ address, label, rewards }: Props & { rewards: ShownReward[] }) {
  const scores = useByValue(rewards.map(({ score }) => score));
  useShownEffect(() => linkTo(address).showOnCard(scores), [address, scores]);
  return <Rewards rewards={rewards} label={label} />;
}

/** The player's name, unless the site has given it. */
function Naming({ address, known, label }: Props) {
  const { playerName } = useShared().settings;
  return !(playerName && known.me?.name) && <NameField address={address} label={label} />;
}

/** The form that signs a player up, or the way to sign out again. */
function SigningUp(props: Props) {
  const { signUp, status } = props.known.rules ?? {};
  const code = useDownloaded(signUp && downloadSignUp, useShared().session.report);
  return (
    code &&
    (props.known.me ? <code.SignOut {...props} /> : status === 'open' && <code.SignUp {...props} />)
  );
}

/** Short facts, side by side where there is room. */
function Facts({
  texts,
  children,
}: {
  texts: (string | false | undefined)[];
  children?: ReactNode;
}) {
  return (
    <div className="ga-facts">
      {texts.flatMap((text) =>
        text ? (
          <span key={text} className="ga-fact">
            {text}
          </span>
        ) : (
          []
        ),
      )}
      {children}
    </div>
  );
}

/** What a player should know before they begin, and what became of a game whose end they missed. */
function Terms(props: Props) {
  const { known, label } = props;
  const { rules, me, untold, refusedName } = known;
  const bar = say.barOf(known);
  const nextReward = say.nextRewardText(label, known);
  const schedule = rules?.status === 'open' && say.scheduleText(label, known);
  const limits = bar
    ? [schedule]
    : [say.attemptsText(label, known), schedule, say.pauseText(label, known)];
  const account = say.untoldText(label, known) ?? (bar && say.rankText(label, known));
  // With a bar, no end screen is coming that could ask.
  const asksName = refusedName || ((me?.rank || untold) && (bar || !me?.name));
  return (
    <>
      <div className="ga-extras ga-notes">
        <b className="ga-standing" role="status">
          {say.obstacleText(label, known)}
        </b>
        <span className="ga-account" role="status">
          {account}
        </span>
        <CardRewards {...props} rewards={me?.rewards ?? []} />
        {nextReward && <b className="ga-prize">{nextReward}</b>}
        {!me && <SigningUp {...props} />}
      </div>
      <div className="ga-extras ga-next">
        {asksName && <Naming {...props} />}
        <Facts texts={limits}>{me && <SigningUp {...props} />}</Facts>
      </div>
    </>
  );
}

/** Tells of a reward in mid-game, for a few seconds. It lies over the bar, and takes no touch. */
function Cheer({ known, label }: Props) {
  const latest = useReached(known).findLast(({ code }) => code);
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

function Pause(props: Props) {
  const { known, label } = props;
  return (
    <div className="ga-extras ga-notes">
      <CardRewards {...props} rewards={useEarned(known)} />
      <Facts texts={[say.pauseText(label, known), say.attemptsText(label, known)]} />
    </div>
  );
}

/** What became of the game that has ended: its rank, its codes, the name, and what comes next. */
function Outcome(props: Props) {
  const { address, known, label, children } = props;
  const attempt = useScreen(({ attempt }) => attempt);
  const reached = useReached(known);
  const earned = useEarned(known);
  const receipt = attempt ? known.receipts[attempt] : undefined;
  const isSettled = !!receipt && receipt.status !== 'sending' && receipt.status !== 'waiting';
  useEffect(() => {
    if (attempt && isSettled && !document.hidden) linkTo(address).told(attempt);
  }, [address, attempt, isSettled]);
  if (!receipt) return children;
  // With no game to come, this is the last screen that the player sees.
  const isLast = !!say.barOf(known);
  const next = isLast
    ? [say.obstacleText(label, known)]
    : [!reached.length && say.nextRewardText(label, known), say.attemptsText(label, known)];
  return (
    <>
      <div className="ga-extras ga-notes">
        <b className="ga-standing" role="status">
          {say.receiptText(label, known, receipt)}
        </b>
        <CardRewards {...props} rewards={isLast ? earned : reached} />
        {!known.me && <SigningUp {...props} />}
      </div>
      <div className="ga-extras ga-next">
        <Naming {...props} />
        <Facts texts={next}>{children}</Facts>
      </div>
    </>
  );
}

const NOTES = { ready: Terms, playing: Cheer, paused: Pause, over: Outcome };

/** What a contest adds to the screen of each phase. */
export function ContestNotes({ address, children }: Pick<Props, 'address' | 'children'>) {
  const { session, settings } = useShared();
  const Notes = NOTES[useScreen(({ phase }) => phase)];
  const label = createLabelWith(contestEnglish, session.game.id, settings);
  return <Notes {...{ address, label, children }} known={useKnown(address)} />;
}
