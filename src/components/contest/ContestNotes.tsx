'use client';
import { useEffect, useState, type ReactNode } from 'react';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith, type Label } from '../../looks/labels/labels.js';
import type { ContestState } from '../../session/contest/contest.js';
import { isPending } from '../../session/contest/localData.js';
import * as say from '../../session/contest/sentences.js';
import { after } from '../../session/lifetime.js';
import { useScreen, useShared } from '../context.js';
import { useDownloaded } from '../hooks/useDownloaded.js';
import { useByValue } from '../hooks/useLatest.js';
import { useShownEffect } from '../hooks/useShownEffect.js';
import { Facts } from './Facts.js';
import { NameField } from './NameField.js';
import { Rewards, type ShownReward } from './Rewards.js';
import { getContest, useContestState } from './useContest.js';

const TOAST_MS = 4000;

const downloadSignUp = () => import('./SignUp.js');

interface Props {
  address: string;
  state: ContestState;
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
  const misses = missed?.attempt === attempt ? missed.rewards : [];
  return reached.flatMap((score): ShownReward | [] => {
    const hasScore = (reward: { score: number }) => reward.score === score;
    const reason = misses.find(hasScore)?.reason;
    const isShown = reason || isPending(receipts[attempt]);
    const { label } = rules?.rewards.find(hasScore) ?? {};
    return me?.rewards.find(hasScore) ?? (isShown ? { score, label, status: reason } : []);
  });
}

/** All that the player has earned, in this game or an earlier one. */
const useEarned = (state: ContestState) => [
  ...new Set([...(state.me?.rewards ?? []), ...useReached(state)]),
];

/** Rewards on the game's card. A leaderboard on the page leaves them out meanwhile. */
function CardRewards({ address, label, rewards }: Props & { rewards: ShownReward[] }) {
  const scores = useByValue(rewards.map(({ score }) => score));
  useShownEffect(() => getContest(address).showRewardsOnCard(scores), [address, scores]);
  return <Rewards rewards={rewards} label={label} />;
}

/** The player's name, unless the site has given it. */
function PlayerName({ address, state, label }: Props) {
  const { playerName } = useShared().settings;
  return !(playerName && state.me?.name) && <NameField address={address} label={label} />;
}

/** The form that signs a player up, or the way to sign out again. */
function SignUpOrOut(props: Props) {
  const { signUp, status } = props.state.rules ?? {};
  const code = useDownloaded(signUp && downloadSignUp, useShared().session.report);
  return (
    code &&
    (props.state.me ? <code.SignOut {...props} /> : status === 'open' && <code.SignUp {...props} />)
  );
}

/** What a player should know before they begin, and what became of a game whose end they missed. */
function ReadyNotes(props: Props) {
  const { state, label } = props;
  const { rules, me, unseen, refusedName } = state;
  const barredBy = say.barReason(state);
  const nextReward = say.nextRewardText(label, state);
  const schedule = rules?.status === 'open' && say.scheduleText(label, state);
  const limits = barredBy
    ? [schedule]
    : [say.attemptsText(label, state), schedule, say.pauseText(label, state)];
  const lastResult = say.unseenText(label, state) ?? (barredBy && say.rankText(label, state));
  // A barred player will see no end screen, so the name is asked for here.
  const asksName = refusedName || ((me?.rank || unseen) && (barredBy || !me?.name));
  return (
    <>
      <div className="ga-extras ga-notes">
        <b className="ga-standing" role="status">
          {say.obstacleText(label, state)}
        </b>
        <span className="ga-account" role="status">
          {lastResult}
        </span>
        <CardRewards {...props} rewards={me?.rewards ?? []} />
        {nextReward && <b className="ga-prize">{nextReward}</b>}
        {nextReward && <Facts texts={[label('rewardRule')]} />}
        {!me && <SignUpOrOut {...props} />}
      </div>
      <div className="ga-extras ga-next">
        {asksName && <PlayerName {...props} />}
        <Facts texts={limits}>{me && <SignUpOrOut {...props} />}</Facts>
      </div>
    </>
  );
}

/** Tells of a reward in mid-game, for a few seconds. It lies over the score bar, and lets touches through. */
function RewardToast({ state, label }: Props) {
  const latest = useReached(state).findLast(({ code }) => code);
  const score = latest?.score;
  /** The last reward that was announced. One from before a pause was shown on the pause screen. */
  const [announced, setAnnounced] = useState(score);
  useEffect(
    () => (score === announced ? undefined : after(TOAST_MS, () => setAnnounced(score))),
    [score, announced],
  );
  return (
    <div className="ga-cheers" role="status">
      {latest && score !== announced && (
        <b key={latest.score} className="ga-cheer">
          {label('rewardEarned', { reward: say.rewardName(label, latest.label) })}
        </b>
      )}
    </div>
  );
}

function PausedNotes(props: Props) {
  const { state, label } = props;
  return (
    <div className="ga-extras ga-notes">
      <CardRewards {...props} rewards={useEarned(state)} />
      <Facts texts={[say.pauseText(label, state), say.attemptsText(label, state)]} />
    </div>
  );
}

/** What became of the game that has ended: its rank, its codes, the name, and what comes next. */
function OverNotes(props: Props) {
  const { address, state, label, children } = props;
  const attempt = useScreen(({ attempt }) => attempt);
  const reached = useReached(state);
  const earned = useEarned(state);
  const receipt = attempt ? state.receipts[attempt] : undefined;
  const isSettled = !isPending(receipt);
  useEffect(() => {
    if (attempt && isSettled && !document.hidden) getContest(address).markSeen(attempt);
  }, [address, attempt, isSettled]);
  if (!receipt) return children;
  // With no game to come, this is the last screen that the player sees.
  const isLast = !!say.barReason(state);
  const hasFallen = reached.some(({ code, score }) => code && score > (receipt.score ?? score));
  const next = isLast
    ? [say.obstacleText(label, state)]
    : [!reached.length && say.nextRewardText(label, state), say.attemptsText(label, state)];
  return (
    <>
      <div className="ga-extras ga-notes">
        <b className="ga-standing" role="status">
          {say.receiptText(label, state, receipt)}
        </b>
        <CardRewards {...props} rewards={isLast ? earned : reached} />
        {hasFallen && <Facts texts={[label('rewardRule')]} />}
        {!state.me && <SignUpOrOut {...props} />}
      </div>
      <div className="ga-extras ga-next">
        <PlayerName {...props} />
        <Facts texts={next}>{children}</Facts>
      </div>
    </>
  );
}

const NOTES = { ready: ReadyNotes, playing: RewardToast, paused: PausedNotes, over: OverNotes };

/** What a contest adds to the screen of each phase. */
export function ContestNotes({ address, children }: Pick<Props, 'address' | 'children'>) {
  const { session, settings } = useShared();
  const Notes = NOTES[useScreen(({ phase }) => phase)];
  const label = createLabelWith(contestEnglish, session.game.id, settings);
  return <Notes {...{ address, label, children }} state={useContestState(address)} />;
}
