import { createStore } from 'zustand/vanilla';
import type {
  ContestAction,
  ContestActions,
  ContestAnswer,
} from '../../engine/contest/protocol.js';
import type { ContestPlayer, ContestRequest } from '../../engine/contest/protocol.js';
import type { ContestRules, MissedReward, Standings } from '../../engine/contest/protocol.js';
import type { Page, SessionBase } from '../core.js';
import { reportError } from '../errors.js';
import { after, stopAll, type Readable, type Stop } from '../lifetime.js';
import { pageWide } from '../pageWide.js';
import { ask, isPassing, type Failure, type Trouble } from './ask.js';
import { holdAttempt } from './attemptLock.js';
import {
  drawToken,
  openLocalData,
  type Receipt,
  type Submission,
  type Unplayed,
} from './localData.js';
import { createOutbox } from './outbox.js';
import { DEFAULT_ROWS } from './standings.js';
import { findUnplayed, staleAt } from './unplayed.js';

const FIRST_REREAD_MS = 2000;
const LONGEST_REREAD_MS = 60_000;

/** Timers overflow after 24 days, so a moment further off than this is approached in steps. */
const LONGEST_SLEEP_MS = 86_400_000;

/** These follow from a contest's rules, so the site need not hear of them. */
const EXPECTED: Trouble[] = [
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
  /** The entry that the player has yet to hear of, such as that of a game which a reload ended. */
  untold?: Receipt;
  /** The rewards that an attempt has reached and not won. */
  missed?: { attempt: string; rewards: MissedReward[] };
  /** The scores of the rewards that a game's card shows now, which a leaderboard need not repeat. */
  onCard?: readonly number[];
  /** A game on the page that plays in this contest, whose looks a leaderboard can borrow. */
  host?: SessionBase;
}

/** Something on the page that shows or plays a contest. */
export interface User {
  /** The site's callback, if it gives one. */
  onError(): ((error: Error) => void) | undefined;
  host?: SessionBase;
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
  const users = new Set<User>();
  /** Goes up with each read and each change, so that a slow answer cannot undo a later one. */
  let version = 0;
  let rereadMs = FIRST_REREAD_MS;
  let lastTrouble: Trouble | undefined;
  let stopWaiting: Stop | undefined;
  let stopListening: Stop | undefined;
  /** The player as the server last described them. */
  let player: ContestPlayer | undefined;
  let unplayed: Unplayed | undefined;
  /** The attempt that is being played in this page. */
  let onBoard: string | undefined;

  /** Tells each of the site's callbacks once, and the console only if there is none. */
  function report(error: Error) {
    if (!users.size) return;
    const callbacks = new Set([...users].flatMap((user) => user.onError() ?? []));
    for (const callback of callbacks.size ? callbacks : [undefined]) reportError(callback, error);
  }

  async function request<Action extends ContestAction>(
    action: Action,
    fields: ContestActions[Action]['request'],
  ): Promise<ContestAnswer<Action> | Failure> {
    const body = { ...fields, action, key: local.key() } as ContestRequest<Action>;
    const answer = await ask<Action>(address, { ...body, action });
    const failure = 'trouble' in answer ? answer : undefined;
    const isNews = failure && failure.trouble !== lastTrouble;
    if (isNews && !EXPECTED.includes(failure.trouble)) report(failure.cause);
    lastTrouble = failure?.trouble;
    return answer;
  }

  /** Shows the player with the name that they last gave, and with an unplayed attempt given back. */
  function showPlayer(me = player) {
    player = me;
    if (!me) return state.setState({ me });
    const name = me.nameFixed ? me.name : (local.read().name ?? me.name);
    const { attemptsLeft: left } = me;
    const before = unplayed && (unplayed.gamesLeft ?? state.getState().rules?.attempts?.count);
    const isSpent = left !== undefined && before !== undefined && left < before;
    state.setState({ me: { ...me, name, attemptsLeft: isSpent ? left + 1 : left } });
  }

  function eachHost(tell: (host: SessionBase) => void) {
    for (const { host } of users) if (host) tell(host);
  }

  /** Tells `onReward` once of each code that a game in this browser has earned. */
  function announceRewards({ rewards }: ContestPlayer) {
    const { unannounced = [] } = local.read();
    const given = rewards.filter(({ score, code }) => code && unannounced.includes(score));
    if (!given.length || !state.getState().host) return;
    const rest = unannounced.filter((score) => !given.some((reward) => reward.score === score));
    local.change(() => ({ unannounced: rest }));
    for (const reward of given) {
      eachHost(({ notify, settings }) => notify(settings().onReward, reward));
    }
  }

  const rowsWanted = () => Math.max(DEFAULT_ROWS, ...[...users].map(({ rows = 0 }) => rows));

  function rereadIn(ms: number) {
    stopWaiting?.();
    stopWaiting = after(ms, () => void refresh());
  }

  /** Reads the contest again, and plans when to do so next. */
  async function refresh(): Promise<void> {
    if (!users.size) return;
    const asked = ++version;
    const answer = await request('read', { rows: rowsWanted() });
    const found = await findUnplayed(local, onBoard);
    if (asked !== version) return;
    rereadIn(rereadMs);
    rereadMs = Math.min(2 * rereadMs, LONGEST_REREAD_MS);
    if ('trouble' in answer) return state.setState({ trouble: answer.trouble });
    const { rules, standings, me } = answer;
    const { name, untold } = local.read();
    // Only beginning a game tells of a ban.
    const trouble = state.getState().trouble === 'banned' ? 'banned' : undefined;
    unplayed = found;
    player = me;
    state.setState({ rules, standings, trouble, untold });
    showPlayer();
    if (me) announceRewards(me);
    if (name !== undefined && me) return void resendName(name);
    if (me?.rewards.some(({ status }) => status === 'pending')) return;
    rereadMs = FIRST_REREAD_MS;
    rereadIn(untilChange(rules));
  }

  /** Shows the player as a change has left them, and reads what it did to the leaderboard. */
  function changed(me: ContestPlayer): Promise<void> {
    if (users.size) showPlayer(me);
    announceRewards(me);
    return refresh();
  }

  function setUntold(untold: Receipt | undefined) {
    local.change(() => ({ untold }));
    if (users.size) state.setState({ untold });
  }

  function keepReceipt(receipt: Receipt) {
    // A game that was given up for the one on the board is no longer the last.
    if (!onBoard || onBoard === receipt.attempt) setUntold(receipt);
    state.setState(({ receipts }) => ({ receipts: { ...receipts, [receipt.attempt]: receipt } }));
  }

  function receiptOf(
    { attempt, score, pausedMs = Infinity }: Submission,
    failure: Failure,
  ): Receipt {
    const maxPauseMs = state.getState().rules?.maxPauseMs ?? Number.MAX_VALUE;
    const isDelayed = failure.trouble === 'paused-too-long' && pausedMs <= maxPauseMs;
    const status = isPassing(failure) ? 'waiting' : 'refused';
    return { attempt, score, status, trouble: isDelayed ? 'delayed' : failure.trouble };
  }

  async function deliver(submission: Submission): Promise<Failure | undefined> {
    const { attempt, replay, claims } = submission;
    if (claims !== undefined) {
      const answer = await request('claim', { attempt, replay, score: claims });
      if ('trouble' in answer) return answer;
      state.setState({ missed: { attempt, rewards: answer.missed } });
      return void changed(answer.me);
    }
    const answer = await request('enter', { attempt, replay });
    if ('trouble' in answer) {
      keepReceipt(receiptOf(submission, answer));
      return answer;
    }
    const { score, late, periodStart, current, missed, me } = answer;
    state.setState({ missed: { attempt, rewards: missed } });
    // A rank is told together with the number of players, which only a read gives.
    await changed(me);
    keepReceipt({ attempt, score, periodStart, status: late ? 'late' : 'counted' });
    const entry = { entry: attempt, score, late, rank: current ? me.rank : undefined };
    eachHost(({ notify, settings }) => notify(settings().onEntry, entry));
  }

  /** Keeps a game for the server, and sends it unless it is a draft. */
  function post(submission: Submission) {
    const { attempt, score, claims, isDraft } = submission;
    outbox.post(submission);
    if (claims === undefined && !isDraft) keepReceipt({ attempt, score, status: 'sending' });
  }

  /** Sets the player's name, or says why not. One that cannot be sent now is kept and sent later. */
  async function setName(name: string): Promise<Trouble | undefined> {
    local.change(() => ({ name }));
    state.setState({ refusedName: undefined });
    const answer = await request('name', { name });
    if ('trouble' in answer && isPassing(answer)) {
      showPlayer();
      return void rereadIn(rereadMs);
    }
    local.change((kept) => (kept.name === name ? { name: undefined } : {}));
    if ('me' in answer) return void changed(answer.me);
    showPlayer();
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
    local.change((kept) => (nonce || kept.nonce?.text === before?.text ? { nonce } : {}));
    showPlayer();
  }

  /** Spends an attempt, or takes up one that was never played. If it cannot, the state says why. */
  async function start() {
    const found = await findUnplayed(local);
    const known = state.getState();
    const gamesLeft = (found ? known.me : player)?.attemptsLeft ?? found?.gamesLeft;
    const nonce = { ...(found ?? { text: drawToken(), staleAt: staleAt(known.rules) }), gamesLeft };
    const isRenewal =
      !!found && !found.isRenewed && (!!found.attempt || found.staleAt < Date.now());
    setUnplayed(nonce);
    const answer = await request('start', { nonce: nonce.text, unplayed: isRenewal });
    if ('trouble' in answer) {
      if (isPassing(answer)) rereadIn(rereadMs);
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
    state.setState({ rules, trouble: undefined });
    const renewal = isRenewal && { isRenewed: true, staleAt: staleAt(rules) };
    setUnplayed({ ...nonce, attempt, ...renewal });
    // A read that set out before would bring back the attempt that was just spent.
    void refresh();
    return answer;
  }

  function catchUp() {
    outbox.flush();
    void refresh();
  }

  function showHost() {
    state.setState({ host: [...users].find(({ host }) => host)?.host });
  }

  /** Keeps the state up to date for as long as anything on the page uses it. */
  function open(user: User): Stop {
    const rowsBefore = rowsWanted();
    users.add(user);
    showHost();
    if (users.size === 1) {
      stopListening = page.onReturn(catchUp);
      state.setState({ untold: local.read().untold });
      catchUp();
    } else if (rowsWanted() > rowsBefore) void refresh();
    return () => {
      users.delete(user);
      if (users.size) return showHost();
      version++;
      player = undefined;
      stopAll(stopListening, stopWaiting)();
      // Somebody else may have signed in by the time it is opened again.
      state.setState(state.getInitialState(), true);
    };
  }

  return {
    open,
    refresh,
    start,
    /** Hears that an attempt's game is on the board, until it is stopped. */
    play(attempt: string): Stop {
      onBoard = attempt;
      setUntold(undefined);
      return stopAll(holdAttempt(attempt), () => (onBoard = undefined));
    },
    /** Hears that the game on the board has moved, and so has used its attempt. */
    moved: () => setUnplayed(undefined),
    /** Hears that the game on the board has reached a reward's score. */
    reached(score: number) {
      local.change(({ unannounced = [] }) => ({
        unannounced: [...new Set([...unannounced, score])],
      }));
    },
    /** Hears that the player has seen what became of an attempt. */
    told: (attempt: string) => local.read().untold?.attempt === attempt && setUntold(undefined),
    showOnCard(onCard: readonly number[]): Stop {
      state.setState({ onCard });
      return () => state.getState().onCard === onCard && state.setState({ onCard: undefined });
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
    changed,
    watch: (entry: string) => request('watch', { entry }),
  };
}

/** A page's link to one contest, which its games and leaderboards share. */
export type Contest = ReturnType<typeof createContest>;

const createState = () => createStore<ContestState>(() => ({ receipts: {} }));
type ContestStore = ReturnType<typeof createState>;

function recordOf(address: string) {
  const known = pageWide(
    'contests',
    () => new Map<string, { state: ContestStore; contest?: Contest }>(),
  );
  const record = known.get(address) ?? { state: createState() };
  known.set(address, record);
  return record;
}

/** What the page knows of the contest at an address. On a server it stays empty. */
export const stateOf = (address: string): Readable<ContestState> => recordOf(address).state;

/** The page's link to the contest at an address. */
export function contestAt(address: string, page: Page): Contest {
  const record = recordOf(address);
  record.contest ??= createContest(address, page, record.state);
  return record.contest;
}
