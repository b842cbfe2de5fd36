import { Game, SnakeGame } from 'grid-arcade';
import { snake } from 'grid-arcade/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { hungry } from './setup/games.js';
import { downloaded, mount, play, settle, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

let contexts;
let notes;

beforeEach(() => {
  freezeTime();
  contexts = [];
  notes = vi.spyOn(AudioScheduledSourceNode.prototype, 'start');
  class Counted extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  }
  vi.stubGlobal('AudioContext', Counted);
});

/** Starts a game with sound by a real key, once the sound code has arrived. */
async function playAloud(props = {}, Component = SnakeGame) {
  const game = await mount(Component, { ...hungry, sound: true, ...props });
  await import('../../src/browser/sound/playEvents.js');
  await settle(50);
  game.ref.current.focus();
  await userEvent.keyboard('{ArrowRight}');
  return game;
}

test('by default there is no button, no context and no download', async () => {
  const game = await play(SnakeGame, hungry);
  game.step();
  await settle(50);
  expect([game.find('[aria-label=Mute]'), contexts]).toEqual([null, []]);
  expect([downloaded('SnakeGame'), downloaded('sound/playEvents')]).toEqual([true, false]);
});

test('an event plays a note, and a quiet tick none', async () => {
  const game = await playAloud();
  game.step();
  expect(notes).toHaveBeenCalledOnce();
  game.step();
  expect(notes).toHaveBeenCalledOnce();
});

test('games share one context, which sleeps in silence and closes with the last of them', async () => {
  const games = [await playAloud(), await playAloud()];
  games.forEach((game) => (game.step(), game.ref.current.pause()));
  expect([contexts.length, notes.mock.calls.length]).toEqual([1, 2]);
  const suspend = vi.spyOn(contexts[0], 'suspend');
  await wait(2000);
  expect([suspend.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  const close = vi.spyOn(contexts[0], 'close');
  games[0].unmount();
  expect(close).not.toHaveBeenCalled();
  games[1].unmount();
  await until(() => contexts[0].state === 'closed');
});

test('twenty games with sound leave no context open, and Space to the page', async () => {
  for (let round = 0; round < 20; round++) {
    const game = await playAloud({ controls: { scope: 'page' } });
    game.step();
    game.unmount();
  }
  expect([notes.mock.calls.length, vi.getTimerCount()]).toEqual([20, 0]);
  await until(() => contexts.every(({ state }) => state === 'closed'));
  const space = new KeyboardEvent('keydown', { key: ' ', bubbles: true, cancelable: true });
  expect(document.body.dispatchEvent(space)).toBe(true);
});

test('mute silences, keeps the keyboard in the game, and outlasts a change of rules', async () => {
  const game = await playAloud();
  await userEvent.click(await game.button('Mute'));
  expect([game.phase(), document.activeElement]).toEqual(['playing', game.root]);
  game.step();
  game.update({ seed: 2 });
  await settle(50);
  game.step();
  expect(notes).not.toHaveBeenCalled();
  await userEvent.click(await game.button('Unmute'));
  game.ref.current.restart();
  game.step();
  expect(notes).toHaveBeenCalledOnce();
});

const artWith = (eat) => {
  const sounds = async () => ({ sounds: { eat } });
  return { game: snake, art: { load: async () => ({ sounds }) } };
};

test("a game's own sounds replace the kit's", async () => {
  const note = { wave: 'sine', from: 440, ms: 20 };
  (await playAloud(artWith([note, note, note]), Game)).step();
  expect(notes).toHaveBeenCalledTimes(3);
});

test('a note that cannot be played is reported, and the game goes on', async () => {
  const onError = vi.fn();
  const game = await playAloud({ ...artWith([{ wave: 'sine', ms: 20 }]), onError }, Game);
  await wait(250);
  expect([onError.mock.calls.length, game.tick()]).toEqual([1, 2]);
});

test('a browser without audio plays in silence', async () => {
  vi.stubGlobal('AudioContext', undefined);
  const game = await playAloud();
  await wait(250);
  expect(game.tick()).toBe(2);
});
