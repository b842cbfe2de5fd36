// Runs in the browser: shows games for the tests beside this file, which drive it from Node.
import * as kit from 'grid-arcade';
import * as engine from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { createElement, createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { mountBoard } from '../../src/browser/boards/mountBoard.js';
import { slideShow } from './slides.js';
import { film, nextFrame } from './film.js';
import { flashingShare } from './flashes.js';

const root = createRoot(document.getElementById('app'));
const ref = createRef();
const screens = { ready: null, paused: null, over: null };
const samples = {
  flyer: { game: engine.flyer, art: kit.flyerArt },
  memory: { game: engine.memory, art: kit.memoryArt },
  merge: { game: engine.merge, art: kit.mergeArt },
};
let key = 0;
let shown;

/** Changes the props of the game that is shown. A theme or a sample may be given by its name, and `own` makes the game a slide show, with `moving` as its art. */
async function update(changes) {
  const { game, own, sample, theme, moving, ...props } = (shown = { ...shown, ...changes });
  const all = { key, ref, screens, seed: 5, smooth: false, theme: kit[theme] ?? theme, ...props };
  flushSync(() =>
    root.render(
      own
        ? createElement(kit.Game, {
            ...all,
            game: own,
            art: moving ? kit.movingArt(moving) : all.art,
          })
        : createElement(kit[game], { ...samples[sample], ...all }),
    ),
  );
  while (!document.querySelector('.ga-board, [role=alert]')) await nextFrame();
  await nextFrame();
}

Object.assign(window, {
  kit,
  engine,
  ref,
  update,
  nextFrame,
  film,
  flashingShare,
  /** Puts a board that the test holds, as `window.board`, in place of the shown game's own. */
  mountBoard(store, settings) {
    window.board?.stop();
    const room = document.querySelector('.ga-view');
    room.replaceChildren();
    const defaults = { art: kit.snakeArt, theme: {}, view: 'auto', cellSize: Infinity };
    window.board = mountBoard(room, store, { ...defaults, speed: () => 1, ...settings });
  },
  show(props) {
    key++;
    shown = { game: 'SnakeGame' };
    return update({ ...props, own: props.own && slideShow(props.own) });
  },
  /** Plays one tick for each entry, which is an action to tap or nothing. */
  play(actions) {
    for (const action of actions) {
      if (action) ref.current.press(action);
      if (action) ref.current.release(action);
      ref.current.step();
    }
  },
});
