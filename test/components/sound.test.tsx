import { Game, SnakeGame } from 'grid-arcade';
import { snake } from 'grid-arcade/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { hungry } from './setup/games.js';
import { downloaded, mount, play, settle, until, untilLoaded } from './setup/mount.js';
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
  await untilLoaded('/playEvents-');
  await settle(50);
  game.ref.current.focus();
  await userEvent.keyboard('{ArrowRight}');
  await until(() => contexts.every(({ state }) => state !== 'suspended'));
  return game;
}

test('by default there is no button, no context and no download', async () => {
  const game = await play(SnakeGame, hungry);
  game.step();
  await settle(50);
  expect([game.find('[aria-label=Mute]'), contexts]).toEqual([null, []]);
  expect(downloaded('/playEvents-')).toBe(false);
  game.update({ sound: true });
  await until(() => downloaded('/playEvents-'));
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
  await wait(2100);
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
  return { game: snake, art: { sounds } };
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

/** Makes the context refuse to run, as WebKit's does without a recent gesture or during a call. Returns what lets it. */
function hold(state) {
  const [context] = contexts;
  const held = vi.spyOn(context, 'state', 'get').mockReturnValue(state);
  return () => {
    held.mockRestore();
    context.dispatchEvent(new Event('statechange'));
  };
}

test.each(['suspended', 'interrupted'])(
  'notes are dropped while the context is %s',
  async (state) => {
    const game = await playAloud({ level: 'oo@****.....\n............' });
    game.ref.current.pause();
    const letRun = hold(state);
    for (let meal = 0; meal < 3; meal++) {
      game.step();
      await wait(200);
    }
    letRun();
    expect(notes).not.toHaveBeenCalled();
    game.step();
    expect(notes).toHaveBeenCalledOnce();
  },
);

test('a note that wakes the context is heard', async () => {
  const game = await playAloud();
  game.ref.current.pause();
  await wait(2000);
  await until(() => contexts[0].state === 'suspended');
  game.step();
  await until(() => notes.mock.calls.length === 1);
});

/** The address of a silent WAV file of some seconds. */
function recording(seconds) {
  const size = 8000 * seconds;
  const numbers = (...values) => new Uint32Array(values);
  const format = numbers(16, 0x10001, 8000, 8000, 0x80001);
  const parts = ['RIFF', numbers(36 + size), 'WAVEfmt ', format, 'data', numbers(size)];
  return URL.createObjectURL(new Blob([...parts, new Uint8Array(size).fill(128)]));
}

/** Plays with a file for `eat`, once that has been decoded or refused. */
async function playFile(eat) {
  const decode = vi.spyOn(BaseAudioContext.prototype, 'decodeAudioData');
  const files = vi.spyOn(AudioBufferSourceNode.prototype, 'start');
  const game = await playAloud({ theme: { sounds: { eat } } });
  game.ref.current.pause();
  await until(() => decode.mock.settledResults.some(({ type }) => type !== 'incomplete'));
  game.step();
  return { game, files };
}

test("a theme's file plays in place of the note, to its end or until muted", async () => {
  const { game, files } = await playFile(recording(5));
  expect(notes).not.toHaveBeenCalled();
  expect(files.mock.contexts.map(({ buffer }) => Math.round(buffer.duration))).toEqual([5]);
  const suspend = vi.spyOn(contexts[0], 'suspend');
  const stop = vi.spyOn(files.mock.contexts[0], 'stop');
  await wait(4900);
  expect(suspend).not.toHaveBeenCalled();
  await userEvent.click(await game.button('Mute'));
  expect(stop).toHaveBeenCalledOnce();
});

test("a file that is no sound leaves the kit's note, and the developer is told", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const url = URL.createObjectURL(new Blob(['<h1>Not found</h1>']));
  const { files } = await playFile(url);
  expect([files.mock.calls.length, notes.mock.calls.length]).toEqual([0, 1]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(url));
});
