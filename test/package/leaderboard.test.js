import { setTimeout as sleep } from 'node:timers/promises';
import { createGameStore, snake, snakeView } from 'grid-arcade/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { paceFault } from '../../examples/next-leaderboard/contest/pace.js';
import { rules } from '../../examples/next-leaderboard/contest/rules.js';
import { built } from './apps.js';
import { launchChromium } from './drivers.js';
import { isPainted, until } from './play.js';
import { serveNext } from './serve.js';
import { openTab } from './tab.js';

let site, browser;
beforeAll(async () => {
  site = await serveNext(await built('next'));
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

async function post(path, body) {
  const response = await fetch(site.url + path, { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

/** The turn that leads to the first food. Once that is eaten, the snake goes on into an edge. */
function turn(frame) {
  const { head, foods, next, at } = snakeView(frame);
  const distance = ({ x, y }) => Math.abs(x - foods[0].x) + Math.abs(y - foods[0].y);
  const open = ['up', 'down', 'left', 'right'].filter((to) => /empty|food/.test(at(next(to))));
  if (frame.status.scores[0]) return undefined;
  return open.find((to) => distance(next(to)) < distance(head)) ?? open[0];
}

/** Plays a seed in Node. Gives the turn of each tick, and an entry for the leaderboard. */
function plan(seed, maxTicks = Infinity) {
  const store = createGameStore(snake, { ...rules, seed });
  const frame = () => store.getState().frame;
  const turns = [];
  while (!frame().status.outcome && turns.length < maxTicks) {
    turns.push(turn(frame()));
    if (turns.at(-1)) store.press(turns.at(-1));
    store.step();
  }
  const { tickMs, scores } = frame().status;
  return {
    turns,
    tickMs,
    score: scores[0],
    entry: { name: 'Node', seed, replay: store.getReplay() },
  };
}

const freshPlan = async (maxTicks) => plan((await post('/api/seed')).seed, maxTicks);

test('a game played by keyboard reaches the leaderboard, and its seed is then spent', async () => {
  const { page, faults } = await openTab(browser);
  const answerTo = (path) => page.waitForResponse(site.url + path);
  await page.clock.install({ time: 0 });
  await page.goto(site.url);
  await until(() => page.evaluate(isPainted, 'snake'));
  await page.getByLabel('Your name').fill('<b>Player</b>');

  // The page's clock is moved by hand, no faster than real time, so that no turn comes late.
  await page.clock.pauseAt(3_600_000);
  const [issued] = await Promise.all([
    answerTo('/api/seed'),
    page.getByRole('application').press('Enter'),
  ]);
  const { seed } = await issued.json();
  const { turns, tickMs, score } = plan(seed);
  await until(() => page.locator('[data-phase=playing]').count());
  const sent = answerTo('/api/scores');
  for (const to of turns) {
    if (to) await page.keyboard.press({ up: 'w', left: 'a', down: 's', right: 'd' }[to]);
    await sleep(tickMs);
    await page.clock.runFor(tickMs);
  }
  await page.clock.resume();

  expect(score).toBeGreaterThan(0);
  expect(await (await sent).json()).toEqual({ score });
  await page.getByRole('listitem').getByText(`<b>Player</b>: ${score}`).waitFor();
  const again = await post('/api/scores', (await sent).request().postDataJSON());
  expect(again).toEqual({ status: 409, reason: 'This seed is used, expired or unknown.' });

  const [next] = await Promise.all([
    answerTo('/api/seed'),
    page.getByRole('button', { name: 'Play again' }).click(),
  ]);
  expect((await next.json()).seed).not.toBe(seed);
  expect(faults).toEqual([]);
});

test.each([
  ['slower rules', ({ replay }) => (replay.options.tickMs = 500), /tickMs/],
  ['ticks after the end', ({ replay }) => (replay.ticks += 50), /end/],
  ["another game's replay", (entry) => (entry.replay = plan('mine').entry.replay), /seed/],
  ['a seed of its own', (entry) => Object.assign(entry, plan('mine').entry), /unknown/],
  ['no replay', (entry) => delete entry.replay, /replay/],
  ['no name', (entry) => delete entry.name, /name/],
  ['too many bytes', (entry) => (entry.padding = ' '.repeat(500_000)), /length/],
])('an entry with %s is refused', async (_, edit, reason) => {
  const { entry } = await freshPlan();
  edit(entry);
  expect((await post('/api/scores', entry)).reason).toMatch(reason);
});

test('an unfinished game is refused', async () => {
  expect((await post('/api/scores', (await freshPlan(3)).entry)).reason).toMatch(/not over/);
});

test('a game that was computed in an instant is refused', async () => {
  const { seed } = await post('/api/seed');
  const store = createGameStore(snake, { ...rules, seed });
  // Ten minutes in a circle, and then into an edge.
  for (let tick = 0; !store.getState().frame.status.outcome; tick++) {
    if (tick < 4800) store.press(['up', 'left', 'down', 'right'][(tick >> 1) % 4]);
    store.step();
  }
  const answer = await post('/api/scores', { name: 'Node', seed, replay: store.getReplay() });
  expect(answer.reason).toMatch(/too soon/);
});

test('the time check allows a short pause, but not half speed', () => {
  expect(paceFault(120_000, 140_000)).toBeUndefined();
  expect(paceFault(120_000, 240_000)).toMatch(/slowed/);
});
