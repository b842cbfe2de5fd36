'use client';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { followLive } from '../../browser/liveContest.js';
import { pageOf } from '../../browser/page.js';
import { MAX_ROWS, type ContestPlayer } from '../../engine/contest/protocol.js';
import type { ContestRules, Standings } from '../../engine/contest/protocol.js';
import { integer } from '../../engine/core/options.js';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith, type Labels } from '../../looks/labels/labels.js';
import { contestAt, stateOf, type ContestState } from '../../session/contest/contest.js';
import { troubleText } from '../../session/contest/sentences.js';
import { DEFAULT_ROWS, withRows } from '../../session/contest/standings.js';
import { useLatest } from '../hooks/useLatest.js';

/** A contest as a page sees it, for a layout of your own. */
export interface ContestView {
  /** Missing until the server has answered, as `standings` is. */
  rules?: ContestRules;
  standings?: Standings;
  /** The visitor's name, rank, attempts and rewards. Missing until they have signed in. */
  me?: ContestPlayer;
  /** A sentence for the visitor, while the contest cannot be read or has refused them a game. */
  problem?: string;
  /** Reads the contest again. It does so by itself whenever the page has changed anything. */
  refresh(this: void): Promise<void>;
  /** Sets or corrects the visitor's name. If it is refused, gives a sentence that says why. */
  setName(this: void, name: string): Promise<string | undefined>;
  /** The share code of a row's game, for `<Replay>` or `ghost`. Nothing if it cannot be had. */
  replayOf(this: void, entry: string): Promise<string | undefined>;
}

/** How much of a leaderboard is shown, and how fresh. */
export interface StandingsOptions {
  /** How many of the first rows to show, up to 100. Ten unless given. */
  rows?: number;
  /** Follows other players' entries within five seconds, while the page is visible. */
  live?: boolean;
}

/** Refuses a number of rows that no contest gives. */
export const checkRows = (rows = DEFAULT_ROWS): number =>
  integer(DEFAULT_ROWS, 1, MAX_ROWS).check(rows, 'rows');

/** The page's client for a contest. It needs `window`, so it cannot be called on a server. */
export const getContest = (address: string) => contestAt(address, pageOf(window));

/** What the page knows of a contest that something on it has opened. */
export function useContestState(address: string): ContestState {
  const { subscribe, getState, getInitialState } = stateOf(address);
  return useSyncExternalStore(subscribe, getState, getInitialState);
}

/** Follows the contest at an address. The games and leaderboards of a page share what it reads. */
export function useContest(
  address: string,
  options: StandingsOptions & { labels?: Labels; onError?: (error: Error) => void } = {},
): ContestView {
  const rows = checkRows(options.rows);
  const { rules, standings: all, me, trouble } = useContestState(address);
  const standings = useMemo(() => all && withRows(all, rows), [all, rows]);
  const label = createLabelWith(contestEnglish, rules?.game ?? '', options);
  const latest = useLatest({ label, onError: options.onError });
  useEffect(() => {
    if (!address) return;
    return getContest(address).open({ onError: () => latest().onError, rows });
  }, [address, latest, rows]);
  const isLive = !!address && !!options.live;
  useEffect(() => (isLive ? followLive(address, window) : undefined), [address, isLive]);

  const verbs = useMemo(
    () => ({
      refresh: () => getContest(address).refresh(),
      async setName(name: string) {
        const refusal = await getContest(address).setName(name);
        return refusal && troubleText(latest().label, refusal);
      },
      async replayOf(entry: string) {
        const answer = await getContest(address).watch(entry);
        return 'replay' in answer ? answer.replay : undefined;
      },
    }),
    [address, latest],
  );
  return { rules, standings, me, problem: trouble && troubleText(label, trouble), ...verbs };
}
