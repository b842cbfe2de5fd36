import { createStore } from 'zustand/vanilla';
import type {
  ContestAction,
  ContestActions,
  ContestAnswer,
} from '../../engine/contest/protocol.js';
import type { ContestPlayer, ContestRequest } from '../../engine/contest/protocol.js';
import type { ContestRules, Standings } from '../../engine/contest/protocol.js';
import { reportError } from '../errors.js';
import { after, stopAll, type Readable, type Stop } from '../lifetime.js';
import { pageWide } from '../pageWide.js';
import type { Page, SessionBase } from '../core.js';
import { ask, isPassing, type Failure, type Trouble } from './ask.js';
import { createOutbox } from './outbox.js';
import { drawToken, openLocalData, type Submission } from './localData.js';

const FIRST_REREAD_MS = 2000;
const LONGEST_REREAD_MS = 60_000;

/** Timers overflow after 24 days, so a moment further off than this is approached in steps. */
const LONGEST_SLEEP_MS = 86_400_000;

/** The longest that an attempt whose answer was lost is taken up again: its clock is running. */
const FRESH_MS = 10 * 60_000;

/** Under a limit on pausing, it may have used this much and half of the limit. */
const FRESH_UNPAUSED_MS = 5000;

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
  'unknown-entry',
];

/** What became of an entry: the score that the server counted, or why it has not. */
export type Receipt = { score: number; late: boolean } | { trouble: Trouble };

/** What a page knows of a contest. */
export interface ContestState {
  /** Missing until the server has answered. */
  rules?: ContestRules;
  standings?: Standings;
  /** Missing for a visitor who has yet to sign in. */
  me?: ContestPlayer;
  /** Why the last attempt to read the contest or to begin a game failed. */
  trouble?: Trouble;
  /** An attempt may have been spent on a game that has yet to begin. */
  isOwedGame?: boolean;
  /** By attempt, for the entries that this page has sent. */
  receipts: Readonly<Record<string, Receipt>>;
  /** A game on the page that plays in this contest, whose looks a leaderboard can borrow. */
  host?: SessionBase;
}

/** Something on the page that shows or plays a contest. */
export interface User {
  /** The site's callback, if it gives one. */
  onError(): ((error: Error) => void) | undefined;
  host?: SessionBase;
}

/** The next moment at which the rules change by themselves, in milliseconds from their own time. */
function untilChange({ now, opensAt, closesAt, resetsAt, attempts }: ContestRules): number {
  const moments = [opensAt, closesAt, resetsAt, attempts?.resetsAt];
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

  /** The player with the name that they last gave, even if the server has yet to hear of it. */
  const named = (me: ContestPlayer) =>
    me.nameFixed ? me : { ...me, name: local.read().name ?? me.name };

  function freshNonce() {
    const { nonce } = local.read();
    return nonce && nonce.staleAt > Date.now() ? nonce : undefined;
  }

  function drawNonce() {
    const maxPauseMs = state.getState().rules?.maxPauseMs ?? Infinity;
    const freshMs = Math.min(FRESH_MS, FRESH_UNPAUSED_MS + maxPauseMs / 2);
    return { text: drawToken(), staleAt: Date.now() + freshMs };
  }

  function dropNonce() {
    local.change(() => ({ nonce: undefined }));
    state.setState({ isOwedGame: false });
  }

  /** Reads the contest again, and plans when to do so next. */
  async function refresh(): Promise<void> {
    if (!users.size) return;
    const asked = ++version;
    const answer = await request('read', {});
    if (asked !== version) return;
    stopWaiting?.();
    let waitMs = rereadMs;
    rereadMs = Math.min(2 * rereadMs, LONGEST_REREAD_MS);
    if ('trouble' in answer) state.setState({ trouble: answer.trouble });
    else {
      const { rules, standings, me } = answer;
      const { name } = local.read();
      const { trouble } = state.getState();
      // Only beginning a game tells of a ban.
      const lasting = trouble === 'banned' ? trouble : undefined;
      state.setState({
        rules,
        standings,
        me: me && named(me),
        trouble: lasting,
        isOwedGame: !!freshNonce(),
      });
      if (name !== undefined && me) void setName(name);
      else if (!me?.rewards.some(({ status }) => status === 'pending')) {
        rereadMs = FIRST_REREAD_MS;
        waitMs = untilChange(rules);
      }
    }
    stopWaiting = after(waitMs, () => void refresh());
  }

  /** Shows the player as a change has left them, and reads what it did to the leaderboard. */
  function changed(me: ContestPlayer): Promise<void> {
    if (users.size) state.setState({ me: named(me) });
    return refresh();
  }

  async function deliver({ attempt, replay, claims }: Submission): Promise<Failure | undefined> {
    if (claims !== undefined) {
      const answer = await request('claim', { attempt, replay, score: claims });
      if ('trouble' in answer) return answer;
      return void changed(answer.me);
    }
    const answer = await request('enter', { attempt, replay });
    // A rank is told together with the number of players, which only a read gives.
    if ('me' in answer) await changed(answer.me);
    state.setState(({ receipts }) => ({ receipts: { ...receipts, [attempt]: answer } }));
    return 'trouble' in answer ? answer : undefined;
  }

  /** Sets the player's name, or says why not. One that cannot be sent now is kept and sent later. */
  async function setName(name: string): Promise<Trouble | undefined> {
    local.change(() => ({ name }));
    const answer = await request('name', { name });
    if ('trouble' in answer && isPassing(answer.trouble)) {
      state.setState(({ me }) => ({ me: me && named(me) }));
      stopWaiting?.();
      stopWaiting = after(rereadMs, () => void refresh());
      return;
    }
    local.change((kept) => (kept.name === name ? { name: undefined } : {}));
    if ('me' in answer) return void changed(answer.me);
    void refresh();
    return answer.trouble;
  }

  /** Spends an attempt. If it cannot, the state says why. */
  async function start() {
    const nonce = freshNonce() ?? drawNonce();
    local.change(() => ({ nonce }));
    state.setState({ isOwedGame: true });
    const answer = await request('start', { nonce: nonce.text });
    if ('trouble' in answer) {
      if (!isPassing(answer.trouble)) {
        dropNonce();
        await refresh();
      }
      return void state.setState({ trouble: answer.trouble });
    }
    state.setState({ rules: answer.rules, me: named(answer.me), trouble: undefined });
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
    users.add(user);
    showHost();
    if (users.size === 1) {
      stopListening = page.onReturn(catchUp);
      catchUp();
    }
    return () => {
      users.delete(user);
      if (users.size) return showHost();
      version++;
      stopAll(stopListening, stopWaiting)();
      // Somebody else may have signed in by the time it is opened again.
      state.setState(state.getInitialState(), true);
    };
  }

  return {
    open,
    refresh,
    start,
    /** Call it when the game of the last `start` has begun. */
    begun: dropNonce,
    setName,
    post: outbox.post,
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
