// The page's client for one contest, shared by its games and leaderboards. `contestSource.ts` plays in it.
import { createStore } from 'zustand/vanilla';
import type { ContestAction, ContestActions } from '../../engine/contest/protocol.js';
import type { ContestAnswer, ContestPlayer } from '../../engine/contest/protocol.js';
import type { ContestRules, MissedReward, Standings } from '../../engine/contest/protocol.js';
import type { Page, SessionBase } from '../core.js';
import { reportError } from '../errors.js';
import { after, stopAll, type Readable, type Stop } from '../lifetime.js';
import { pageWide } from '../pageWide.js';
import { ask, isRetryable, type Failure, type Trouble } from './ask.js';
import { holdAttempt } from './attemptLock.js';
import { openLocalData, randomToken } from './localData.js';
import type { Receipt, Submission, Unplayed } from './localData.js';
import { createOutbox } from './outbox.js';
import { DEFAULT_ROWS } from './standings.js';
import { findUnplayed, staleAt } from './unplayed.js';

const FIRST_REREAD_MS = 2000;
const LONGEST_REREAD_MS = 60_000;

/** Timers overflow after 24 days, so a moment further off than this is approached in steps. */
const LONGEST_SLEEP_MS = 86_400_000;

/** Refusals that are part of a working contest. They are not reported to `onError`. */
const EXPECTED_TROUBLES: Trouble[] = [
  'sign-in',
  'banned',
  'not-open',
  'closed',
  'no-attempts',
  'paused-too-long',
  'too-many-requests',
  'name-empty',
  'name-too-long',
  'name-refused',
  'name-fixed',
  'bad-email',
  'form-changed',
  'too-many-mails',
  'wrong-code',
  'code-expired',
  'unknown-entry',
];

/** What a page knows of a contest. */
export interface ContestState {
  /** Missing until the server has answered. */
  rules?: ContestRules;
  standings?: Standings;
  /** Missing for a visitor who has yet to sign in. */
  me?: ContestPlayer;
  /** Why the last attempt to read the contest or to begin a game failed. */
  trouble?: Trouble;
  /** A name that was kept during an outage, and has since been refused. */
  refusedName?: { name: string; trouble: Trouble };
  /** By attempt, for the entries that this page has sent. */
  receipts: Readonly<Record<string, Receipt>>;
  /** A result that the player has not seen, such as that of a game which a reload ended. */
  unseen?: Receipt;
  /** The rewards that an attempt has reached and not won. */
  missed?: { attempt: string; rewards: MissedReward[] };
  /** The scores of the rewards that a game's card shows now, which a leaderboard need not repeat. */
  rewardsOnCard?: readonly number[];
  /** A game on the page that plays in this contest. A leaderboard plays entries back with its art. */
  session?: SessionBase;
}

/** A game, a leaderboard or a `useContest` call. */
export interface Subscriber {
  /** The site's callback, if it gives one. */
  onError(): ((error: Error) => void) | undefined;
  session?: SessionBase;
  /** How many of the leaderboard's first rows it shows. */
  rows?: number;
}

/** The next moment at which the rules change by themselves, in milliseconds from their own time. */
function untilChange(rules: ContestRules): number {
  const { now, opensAt, closesAt, resetsAt, attempts, rewards } = rules;
  // Entries are taken for a while after the close, and the server does not say for how long.
  if (rules.status === 'closed' && !rules.final) return LONGEST_REREAD_MS;
  const moments = [
    opensAt,
    closesAt,
    resetsAt,
    attempts?.resetsAt,
    ...rewards.map(({ backAt }) => backAt),
  ];
  const waits = moments.map((moment = 0) => moment - now).filter((ms) => ms > 0);
  return Math.min(LONGEST_SLEEP_MS, ...waits);
}

function createContest(address: string, page: Page, state: ContestStore) {
  const local = openLocalData(address, page);
  const outbox = createOutbox(local, deliver);
  const subscribers = new Set<Subscriber>();
  /** Goes up with each read and each change, so that a slow answer cannot undo a later one. */
  let version = 0;
  let rereadMs = FIRST_REREAD_MS;
  let lastTrouble: Trouble | undefined;
  let stopReread: Stop | undefined;
  let stopListening: Stop | undefined;
  /** The player as the server last described them. */
  let player: ContestPlayer | undefined;
  let unplayed: Unplayed | undefined;
  /** A nonce whose attempt the server has taken from the player's games left. */
  let spentNonce: string | undefined;
  /** The attempt that is being played in this page. */
  let currentAttempt: string | undefined;

  /** Tells each of the site's callbacks once, and the console only if there is none. */
  function report(error: Error) {
    if (!subscribers.size) return;
    const callbacks = new Set([...subscribers].flatMap((subscriber) => subscriber.onError() ?? []));
    for (const callback of callbacks.size ? callbacks : [undefined]) reportError(callback, error);
  }

  async function request<Action extends ContestAction>(
    action: Action,
    fields: ContestActions[Action]['request'],
  ): Promise<ContestAnswer<Action> | Failure> {
    const answer = await ask(address, action, { ...fields, key: local.key() });
    const failure = 'trouble' in answer ? answer : undefined;
    const isNew = failure && failure.trouble !== lastTrouble;
    if (isNew && !EXPECTED_TROUBLES.includes(failure.trouble)) report(failure.cause);
    lastTrouble = failure?.trouble;
    return answer;
  }

  /** Sets `me`: the server's player, with a name that is yet to be sent and an unplayed attempt added back. */
  function publishPlayer(me = player) {
    player = me;
    if (!me) return state.setState({ me });
    const name = me.nameFixed ? me.name : (local.read().name ?? me.name);
    const { attemptsLeft: left } = me;
    const isGivenBack = left !== undefined && unplayed && unplayed.text === spentNonce;
    state.setState({ me: { ...me, name, attemptsLeft: isGivenBack ? left + 1 : left } });
  }

  function forEachSession(tell: (session: SessionBase) => void) {
    for (const { session } of subscribers) if (session) tell(session);
  }

  /** Tells `onReward` once of each code that a game in this browser has earned. */
  function announceRewards({ rewards }: ContestPlayer) {
    const { unannounced = [] } = local.read();
    const given = rewards.filter(({ score, code }) => code && unannounced.includes(score));
    if (!given.length || !state.getState().session) return;
    const rest = unannounced.filter((score) => !given.some((reward) => reward.score === score));
    local.change(() => ({ unannounced: rest }));
    for (const reward of given) {
      forEachSession(({ notify, settings }) => notify(settings().onReward, reward));
    }
  }

  const rowsWanted = () => Math.max(DEFAULT_ROWS, ...[...subscribers].map(({ rows = 0 }) => rows));

  function rereadIn(ms: number) {
    stopReread?.();
    stopReread = after(ms, () => void refresh());
  }

  /** Reads the contest again, and plans when to do so next. */
  async function refresh(): Promise<void> {
    if (!subscribers.size) return;
    const asked = ++version;
    const nonce = local.read().nonce?.text;
    const answer = await request('read', { rows: rowsWanted(), nonce });
    const found = await findUnplayed(local, currentAttempt);
    if (asked !== version) return;
    rereadIn(rereadMs);
    rereadMs = Math.min(2 * rereadMs, LONGEST_REREAD_MS);
    if ('trouble' in answer) return state.setState({ trouble: answer.trouble });
    const { rules, standings, me } = answer;
    const { name, untold: unseen } = local.read();
    // A read does not say whether the player is banned: only `start` does.
    const trouble = state.getState().trouble === 'banned' ? 'banned' : undefined;
    unplayed = found;
    spentNonce = answer.spent ? nonce : undefined;
    player = me;
    state.setState({ rules, standings, trouble, unseen });
    publishPlayer();
    if (me) announceRewards(me);
    if (name !== undefined && me) return void resendName(name);
    if (me?.rewards.some(({ status }) => status === 'pending')) return;
    rereadMs = FIRST_REREAD_MS;
    rereadIn(untilChange(rules));
  }

  /** Takes the player from the answer to a change, and reads the leaderboard again. */
  function updatePlayer(me: ContestPlayer): Promise<void> {
    // Only a read or a start says whether an unplayed attempt is among those used.
    const { attemptsLeft } = (unplayed && player) ?? me;
    if (subscribers.size) publishPlayer({ ...me, attemptsLeft });
    announceRewards(me);
    return refresh();
  }

  function setUnseen(unseen: Receipt | undefined) {
    local.change(() => ({ untold: unseen }));
    if (subscribers.size) state.setState({ unseen });
  }

  function setReceipt(receipt: Receipt) {
    // Once a newer game is being played, an earlier one's result is not shown.
    if (!currentAttempt || currentAttempt === receipt.attempt) setUnseen(receipt);
    state.setState(({ receipts }) => ({ receipts: { ...receipts, [receipt.attempt]: receipt } }));
  }

  function receiptOf(
    { attempt, score, pausedMs = Infinity }: Submission,
    failure: Failure,
  ): Receipt {
    const maxPauseMs = state.getState().rules?.maxPauseMs ?? Number.MAX_VALUE;
    const isDelayed = failure.trouble === 'paused-too-long' && pausedMs <= maxPauseMs;
    const status = isRetryable(failure) ? 'waiting' : 'refused';
    return { attempt, score, status, trouble: isDelayed ? 'delayed' : failure.trouble };
  }

  async function deliver(submission: Submission): Promise<Failure | undefined> {
    const { attempt, replay, claims } = submission;
    if (claims !== undefined) {
      const answer = await request('claim', { attempt, replay, score: claims });
      if ('trouble' in answer) return answer;
      state.setState({ missed: { attempt, rewards: answer.missed } });
      return void updatePlayer(answer.me);
    }
    const answer = await request('enter', { attempt, replay });
    if ('trouble' in answer) {
      setReceipt(receiptOf(submission, answer));
      return answer;
    }
    const { score, late, periodStart, current, missed, me } = answer;
    state.setState({ missed: { attempt, rewards: missed } });
    // The rank is shown with the number of players, so the receipt waits for the read.
    await updatePlayer(me);
    setReceipt({ attempt, score, periodStart, status: late ? 'late' : 'counted' });
    const entry = { entry: attempt, score, late, rank: current ? me.rank : undefined };
    forEachSession(({ notify, settings }) => notify(settings().onEntry, entry));
  }

  /** Puts a game in the outbox, which sends it unless it is a draft. */
  function post(submission: Submission) {
    const { attempt, score, claims, isDraft } = submission;
    outbox.post(submission);
    if (claims === undefined && !isDraft) setReceipt({ attempt, score, status: 'sending' });
  }

  /** Sets the player's name, or says why not. One that cannot be sent now is kept and sent later. */
  async function setName(name: string): Promise<Trouble | undefined> {
    local.change(() => ({ name }));
    state.setState({ refusedName: undefined });
    const answer = await request('name', { name });
    if ('trouble' in answer && isRetryable(answer)) {
      publishPlayer();
      return void rereadIn(rereadMs);
    }
    local.change((stored) => (stored.name === name ? { name: undefined } : {}));
    if ('me' in answer) return void updatePlayer(answer.me);
    publishPlayer();
    void refresh();
    return answer.trouble;
  }

  async function resendName(name: string) {
    const trouble = await setName(name);
    if (trouble) state.setState({ refusedName: { name, trouble } });
  }

  function setUnplayed(nonce: Unplayed | undefined) {
    const before = unplayed;
    unplayed = nonce;
    // Another tab may have pressed Play since.
    local.change((stored) => (nonce || stored.nonce?.text === before?.text ? { nonce } : {}));
    publishPlayer();
  }

  /** Spends an attempt, or reuses one that was never played. On failure, `trouble` says why. */
  async function start() {
    const found = await findUnplayed(local);
    const nonce = found ?? { text: randomToken(), staleAt: staleAt(state.getState().rules) };
    const isRenewal =
      !!found && !found.isRenewed && (!!found.attempt || found.staleAt < Date.now());
    setUnplayed(nonce);
    // A read in flight has not asked about this nonce, and might show its attempt as gone.
    version++;
    const answer = await request('start', { nonce: nonce.text, unplayed: isRenewal });
    if ('trouble' in answer) {
      if (isRetryable(answer)) rereadIn(rereadMs);
      else {
        setUnplayed(undefined);
        await refresh();
      }
      return void state.setState({ trouble: answer.trouble });
    }
    const { attempt, rules } = answer;
    // The answer to a Play that was pressed twice may come after the game has moved.
    if (unplayed?.text !== nonce.text) return;
    player = answer.me;
    spentNonce = nonce.text;
    state.setState({ rules, trouble: undefined });
    const renewal = isRenewal && { isRenewed: true, staleAt: staleAt(rules) };
    setUnplayed({ ...nonce, attempt, ...renewal });
    // This cancels any read in flight, whose answer would still count the attempt as unspent.
    void refresh();
    return answer;
  }

  function catchUp() {
    outbox.flush();
    void refresh();
  }

  function updateSession() {
    state.setState({ session: [...subscribers].find(({ session }) => session)?.session });
  }

  /** Keeps the state up to date for as long as anything on the page uses it. */
  function open(subscriber: Subscriber): Stop {
    const rowsBefore = rowsWanted();
    subscribers.add(subscriber);
    updateSession();
    if (subscribers.size === 1) {
      stopListening = page.onReturn(catchUp);
      state.setState({ unseen: local.read().untold });
      catchUp();
    } else if (rowsWanted() > rowsBefore) void refresh();
    return () => {
      subscribers.delete(subscriber);
      if (subscribers.size) return updateSession();
      version++;
      player = undefined;
      stopAll(stopListening, stopReread)();
      // Somebody else may have signed in by the time it is opened again.
      state.setState(state.getInitialState(), true);
    };
  }

  return {
    open,
    refresh,
    start,
    /** Marks an attempt as being played in this page, until it is stopped. */
    play(attempt: string): Stop {
      currentAttempt = attempt;
      setUnseen(undefined);
      return stopAll(holdAttempt(attempt), () => (currentAttempt = undefined));
    },
    /** The game has had its first tick, so its attempt cannot be reused. */
    markPlayed: () => setUnplayed(undefined),
    /** The game has reached a reward's score, so `onReward` is due once its code comes. */
    markReached(score: number) {
      local.change(({ unannounced = [] }) => ({
        unannounced: [...new Set([...unannounced, score])],
      }));
    },
    /** The player has seen an attempt's result. */
    markSeen: (attempt: string) => local.read().untold?.attempt === attempt && setUnseen(undefined),
    showRewardsOnCard(rewardsOnCard: readonly number[]): Stop {
      state.setState({ rewardsOnCard });
      return () =>
        state.getState().rewardsOnCard === rewardsOnCard &&
        state.setState({ rewardsOnCard: undefined });
    },
    /** Drops all that belongs to a player who has signed out. */
    forgetPlayer() {
      const none = { name: undefined, nonce: undefined, untold: undefined, unannounced: undefined };
      local.change(() => none);
      state.setState({ trouble: undefined, refusedName: undefined });
    },
    setName,
    post,
    local,
    request,
    updatePlayer,
    watch: (entry: string) => request('watch', { entry }),
  };
}

/** The page's client for one contest. */
export type Contest = ReturnType<typeof createContest>;

const createState = () => createStore<ContestState>(() => ({ receipts: {} }));
type ContestStore = ReturnType<typeof createState>;

function recordOf(address: string) {
  const records = pageWide(
    'contests',
    () => new Map<string, { state: ContestStore; contest?: Contest }>(),
  );
  const record = records.get(address) ?? { state: createState() };
  records.set(address, record);
  return record;
}

/** What the page knows of the contest at an address. On a server it stays empty. */
export const stateOf = (address: string): Readable<ContestState> => recordOf(address).state;

/** The page's client for the contest at an address. */
export function contestAt(address: string, page: Page): Contest {
  const record = recordOf(address);
  record.contest ??= createContest(address, page, record.state);
  return record.contest;
}
