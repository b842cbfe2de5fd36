import { createGameStore } from 'grid-arcade/engine';
import { describe, expect, test, vi } from 'vitest';
import { createBrowser, diary, wait } from './tabs.js';

describe('undo', () => {
  test('tells onScore of the score that it returns to', async () => {
    const onScore = vi.fn();
    const tab = await createBrowser().visit({ onScore });
    tab.play('ab.');
    tab.undo();
    tab.undo();
    expect(onScore.mock.calls).toEqual([[[1]], [[2]], [[1]]]);
  });

  test('after the end leaves the game paused while the site says so', async () => {
    const tab = await createBrowser().visit();
    tab.play('ab.');
    tab.update({ paused: true });
    tab.undo();
    expect([tab.text(), tab.screen().phase]).toEqual(['ab', 'paused']);
    tab.update({ paused: false });
    expect(tab.screen().phase).toBe('playing');
  });

  test('inside onGameOver keeps the game, its save and its best score', async () => {
    const { visit } = createBrowser();
    const tab = await visit({ onGameOver: () => tab.undo() });
    tab.play('ab.c');
    tab.close();
    const next = await visit();
    expect([next.text(), next.screen().best]).toEqual(['abc', 3]);
  });
});

test.each(['onScore', 'onGameOver'])('a restart inside %s loses no best score', async (name) => {
  const { visit } = createBrowser();
  const restartAtTwo = () => tab.text().startsWith('ab') && tab.restart();
  const tab = await visit({ [name]: restartAtTwo });
  tab.play(name === 'onScore' ? 'abc' : 'ab.c');
  tab.close();
  const next = await visit();
  expect([next.text(), next.screen().best, next.screen().hasOtherGame]).toEqual(['c', 2, false]);
});

test('a race is saved beside the game that was left, and neither is lost', async () => {
  const rival = createGameStore(diary, { seed: 'rival' });
  rival.press('d');
  rival.step();
  const ghost = rival.getReplay();

  const { visit } = createBrowser();
  const own = await visit();
  own.play('aaa');
  own.close();
  const race = await visit({ ghost });
  await wait();
  expect([race.text(), race.frame().seed]).toEqual(['', 'rival']);
  race.play('b');
  race.close();

  const again = await visit({ ghost });
  await wait();
  expect(again.text()).toBe('b');
  again.close();
  const plain = await visit();
  const first = plain.text();
  plain.session.openOtherGame();
  await wait();
  expect([first, plain.text()].sort()).toEqual(['aaa', 'b']);
});
