import { advance, snakePilot } from 'grid-arcade/engine';
import campaign from 'recipe:Campaign';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { games, PATIENT, show, storeOf } from './stories.js';

const state = () => storeOf(games()[0]).getState();
const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
const sees = (text: string) => expect.element(page.getByText(text), PATIENT).toBeVisible();

/** Has the pilot play, without waiting for the clock. */
function playTo(score: number) {
  const store = storeOf(games()[0]);
  store.restart();
  for (let tick = 0; tick < 5000 && state().frame.status.scores[0] < score; tick++) {
    store.step([snakePilot()]);
  }
}

/** Shows the loading recipe, and returns the two ways to end its wait. */
async function showLoading() {
  const { promise, resolve, reject } = Promise.withResolvers();
  await show('recipes-live--while-something-loads', { load: () => promise });
  return { resolve, reject };
}

test('the 404 page plays without a click, and Tab still reaches its link', async () => {
  await show('recipes-live--not-found');
  await userEvent.tab();
  await expect.element(page.getByRole('link')).toHaveFocus();
  await userEvent.keyboard('{ArrowRight}');
  await expect.poll(() => state().frame.status.scores[0], PATIENT).toBeGreaterThan(0);
});

test.each(['up', 'down'])('on the 404 page, starting with %s leads into no wall', async (way) => {
  await show('recipes-live--not-found');
  let { frame } = state();
  for (let tick = 0; tick < 30; tick++) frame = advance(frame, { pressed: [way] });
  expect(frame.status.outcome).toBeUndefined();
});

test('the daily challenge is seeded by the date, and verifies the score', async () => {
  await show('replays-saving--daily-challenge');
  expect(state().frame.seed).toBe(new Date().toISOString().slice(0, 10));
  playTo(Infinity);
  await sees(`Verified score: ${state().frame.status.scores[0]}`);
  expect(state().frame.status.scores[0]).toBeGreaterThan(0);
});

test('a result replaces a game that nobody has started', async () => {
  const { resolve } = await showLoading();
  resolve('All done');
  await sees('All done');
  expect(games()).toEqual([]);
});

test('a result waits for a game that is under way', async () => {
  const { resolve } = await showLoading();
  await click('Play');
  resolve('All done');
  await sees('It is ready.');
  expect(state().phase).toBe('playing');
  await click('Show the report');
  await sees('All done');
});

test('a failed load says so', async () => {
  const { reject } = await showLoading();
  reject(new Error('offline'));
  await sees('could not be loaded');
});

test('the campaign shows its coupon at the goal and not before', async () => {
  await show('recipes-live--branded-campaign');
  playTo(4);
  storeOf(games()[0]).pause();
  await sees('Score 4');
  expect(document.body.textContent).not.toContain('FREECUP');
  playTo(5);
  await sees('Your coupon: FREECUP');
});

test('the campaign takes under 30 lines', () => {
  expect(campaign.code.trim().split('\n').length).toBeLessThan(30);
});

test('the hero banner plays a demo until a visitor takes over', async () => {
  await show('recipes-live--hero-banner');
  const picture = () => games()[0].querySelector('.ga-sprites').innerHTML;
  await expect.poll(picture, PATIENT).not.toBe(picture());
  expect(state()).toMatchObject({ phase: 'ready', frame: { tick: 0 } });
  await click('Take over');
  await userEvent.keyboard('{ArrowUp}');
  await expect.poll(() => state().frame.state.snakes[0].heading, PATIENT).toBe('up');
});

test('a part of your own follows the score', async () => {
  await show('recipes-live--layout-from-parts');
  await sees('0 of 10 apples');
  playTo(10);
  await sees('10 of 10 apples');
  await expect.element(page.getByRole('button', { name: 'Play again' }), PATIENT).toBeVisible();
});

test('buttons outside a game drive it through the ref', async () => {
  await show('recipes-live--control-through-the-ref');
  await click('Step up');
  await click('Step left');
  expect(state().frame.state.snakes[0].head).toMatchObject({ x: 9, y: 5 });
  await click('Run');
  await expect.poll(() => state().frame.tick, PATIENT).toBeGreaterThan(2);
  await click('Hold');
  expect(state().phase).toBe('paused');
  await click('Reset');
  expect(state()).toMatchObject({ phase: 'ready', frame: { tick: 0 } });
});

test('Run goes on from where the steps have led', async () => {
  await show('recipes-live--control-through-the-ref');
  for (let step = 0; step < 3; step++) await click('Step up');
  const {
    seed,
    state: { snakes },
  } = state().frame;
  await click('Run');
  await expect.poll(() => state().frame.tick, PATIENT).toBeGreaterThan(3);
  expect(state().frame.seed).toBe(seed);
  expect(state().frame.state.snakes[0]).toMatchObject({
    heading: 'up',
    head: { x: snakes[0].head.x },
  });
});

test("the 404 page's link leads home from any depth", async () => {
  await show('recipes-live--not-found');
  const href = page.getByRole('link').element().getAttribute('href');
  expect(new URL(href, 'https://example.com/blog/old/').pathname).toBe('/');
});
