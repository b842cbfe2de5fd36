import { expect, test } from 'vitest';
import { phaseOf, transition } from '../../src/session/machine.js';
import { randomOf } from './random.js';

const OPEN = { isLoading: false, timedPlayers: 1, needsFairStart: true };
const STARTERS = ['site', 'button', 'key', 'gesture'];
const ready = { name: 'ready' };
const over = { name: 'over', justEnded: false };
const nameAfter = (state, event, facts) =>
  transition(state, event, { ...OPEN, ...facts })?.[0].name;

test.each([
  ['a plain game', {}, 'site button key gesture'],
  ['a game that costs an attempt', { needsButton: true }, 'site button key'],
  ["a game behind a site's form", { showsForm: true }, 'site button'],
  ['a game that is barred', { barredBy: 'closed' }, ''],
])('who may start %s', (_, facts, expected) => {
  const begins = (by) => transition(ready, { type: 'start', by }, { ...OPEN, ...facts })?.[1];
  expect(STARTERS.filter(begins).join(' ')).toBe(expected);
});

test.each([
  ['a plain game', over, {}, 'site button key gesture'],
  ['a game that has just ended', { ...over, justEnded: true }, {}, 'site button'],
  ['a reward', over, { showsReward: true }, 'site button'],
  ['a game, for one that costs an attempt', over, { needsButton: true }, 'site button'],
  ['the last game that is allowed', { name: 'paused' }, { barredBy: 'no-attempts' }, 'site'],
])('who may leave %s', (_, state, facts, expected) => {
  const leaves = (by) => nameAfter(state, { type: 'restart', by }, facts);
  expect(STARTERS.filter(leaves).join(' ')).toBe(expected);
});

test.each([
  ['site', 1, 'playing'],
  ['button', 0, 'playing'],
  ['button', 1, 'awaitingDirection'],
  ['button', 2, 'countdown'],
])('a fair start by the %s, with %i people against the clock, is %s', (by, timedPlayers, name) => {
  expect(nameAfter(ready, { type: 'start', by }, { timedPlayers })).toBe(name);
});

test.each([
  ['a race that gives way to a contest', false, 'site'],
  ['a contest', true, 'site button key'],
])('whose start, made while it loads, spends an attempt in %s', (_, needsButton, expected) => {
  function spends(by) {
    const loading = { ...OPEN, isLoading: true, needsButton };
    const [waiting] = transition({ name: 'loading' }, { type: 'start', by }, loading) ?? [ready];
    const contest = { ...OPEN, needsButton: true, needsSeed: true };
    return transition(waiting, { type: 'sourceChanged' }, contest)[1] === 'askSeed';
  }
  expect(STARTERS.filter(spends).join(' ')).toBe(expected);
});

test('under random events it never starts while barred, asks twice for a seed, or loses a begun game', () => {
  const seen = new Set();
  const faults = [];
  for (let seed = 0; seed < 300; seed++) {
    const { below, pick } = randomOf(seed);
    const oneIn = (count) => !below(count);
    let state = { name: 'loading' };
    const requests = [];
    for (let step = 0; step < 200; step++) {
      const facts = {
        isLoading: oneIn(6),
        barredBy: oneIn(5) ? 'closed' : undefined,
        needsSeed: oneIn(2),
        needsButton: oneIn(3),
        showsForm: oneIn(5),
        showsReward: oneIn(5),
        timedPlayers: below(3),
        needsFairStart: oneIn(2),
      };
      const answer = pick(['given', 'given', 'none', 'failed']);
      const event = pick([
        { type: 'start', by: pick(STARTERS) },
        { type: 'restart', by: pick(STARTERS) },
        { type: 'seed', request: oneIn(3) ? pick(requests) : requests.at(-1), answer },
        { type: pick(['retry', 'reset', 'pause', 'resume']) },
        { type: pick(['sourceChanged', 'steered', 'layoutChanged', 'timeout']) },
        { type: pick(['sourceChanged', 'timeout']) },
        { type: 'storeChanged', phase: pick(['playing', 'paused', 'over']) },
        oneIn(5) ? { type: 'fail', error: 'Broken.' } : { type: 'pause' },
      ]);
      const [next, effect] = transition(state, event, facts) ?? [state];
      const check = (rule, holds) => holds || faults.push({ rule, seed, state, event, next });

      const starts = phaseOf(state) === 'ready' && phaseOf(next) === 'playing';
      check('every start is a begin', starts === (effect === 'begin'));
      if (starts || effect === 'askSeed')
        check('not while barred', !facts.barredBy && !facts.isLoading);
      if (starts && facts.needsSeed) check('only on its own seed', event.request === state);
      if (effect === 'askSeed') {
        check('asks again only on Try again', state.seed !== 'asked' || event.type === 'retry');
        requests.push(next);
      }
      if (phaseOf(state) !== 'ready' && phaseOf(next) === 'ready') {
        const isChosen = event.type === 'reset' || ['site', 'button'].includes(event.by);
        check('left only by choice', effect === 'newGame' && (isChosen || state.name === 'over'));
      }
      state = next;
      seen.add(state.name);
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(seen.size).toBe(10);
});
