import { neonTheme } from 'grid-arcade';
import 'grid-arcade/styles.css';
import { createRef } from 'react';
import { rendererFor } from './render.js';

const STEPS_A_FRAME = 500;

/** Resolves once the browser has laid out and painted what was changed. */
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * The page of one of the kit's games, which plays at once under `pilot` unless the props say
 * otherwise. With `later`, it waits for the probe's `render`.
 */
export const kitPage = (Component, pilot, defaults) =>
  async function mount(root, { later, atOnce, width = 600, ...given }) {
    const draw = rendererFor(root, atOnce);
    const ref = createRef();
    let props = { seed: 7, autoStart: true, pilots: [pilot], ...defaults, ...given };
    const state = () => ref.current?.getState();

    async function render(changes) {
      props = { ...props, ...changes };
      draw(<Component ref={ref} {...props} />);
      do await painted();
      while (!root.querySelector('.ga-board, .ga-error'));
    }
    function resize(width) {
      root.style.width = `${width}px`;
      // A board learns its new size during one frame, and may paint in the next.
      return painted().then(painted);
    }
    function command(verb) {
      ref.current[verb]();
      return painted();
    }
    async function step(ticks) {
      for (let tick = 1; tick <= ticks; tick++) {
        ref.current.step();
        if (tick % STEPS_A_FRAME === 0) await painted();
      }
      await painted();
    }

    await resize(width);
    if (!later) await render();
    return {
      render,
      resize,
      command,
      step,
      changeTheme: () => render({ theme: neonTheme }),
      ticks: () => state()?.frame.tick ?? 0,
      phase: () => state().phase,
      running: () => state().phase === 'playing',
      sprites: () => state().frame.sprites.length,
      freeCells: () => state().frame.grid.free,
      replayNumbers: () => ref.current.getReplay().inputs.flat().length,
      game: () => ref.current,
    };
  };
