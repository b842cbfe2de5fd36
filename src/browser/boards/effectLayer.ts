import type { Frame } from '../../engine/core/frame.js';
import { after, type Stop } from '../../session/lifetime.js';
import { drawEffect, effectPlayer, frameLoop, type Show } from './effects.js';
import {
  areAffordable,
  createFilm,
  FRAME_MS,
  framesFrom,
  frameTime,
  MAX_SHOTS,
  type Film,
} from './film.js';
import type { Layer, Stage } from './layer.js';
import { div } from './tileNode.js';

/** The most pixels that all films may have together: a meal's on a phone. More would stall a frame. */
const MAX_PIXELS = 1.6e6;
/** The next film is due this many shots before one ends, which leaves a slow phone time to draw it. */
const LEAD = 4;

/** A show in its gate, and the time from which it needs new shots. */
interface Screening {
  gate: Film;
  due: number;
}

/**
 * The art's effects, each in a gate of its own, so that the board under it needs no paint. If it
 * `drawsAhead`, small ones are shown a film at a time. Otherwise each shot is drawn when it is due.
 */
export function effectLayer(stage: Stage, drawsAhead = stage.glides) {
  const element = div('ga-effects');
  const player = effectPlayer(stage, element);
  const screenings = new Map<Show, Screening>();
  const loop = frameLoop(draw);
  let stopWaiting: Stop | undefined;

  /** A film saves nothing while short ticks or any other show wake the main thread on every frame. */
  function shotsFor(shows: Show[]) {
    const isQuiet =
      drawsAhead && [...screenings.values()].every(({ gate }) => gate.format.shots > 1);
    const films = shows.map(({ box }) => ({ ...box, shots: MAX_SHOTS }));
    return isQuiet && areAffordable(films, MAX_PIXELS) ? MAX_SHOTS : 1;
  }

  function open(show: Show, shots: number): Film {
    const gate = createFilm(element, stage.scene.layout, { ...show.box, shots });
    gate.element.classList.add('ga-effect');
    if (show.text) gate.element.dataset.caption = show.text;
    return gate;
  }

  function closeAllBut(shows: Show[]) {
    for (const [show, { gate }] of screenings) {
      if (shows.includes(show)) continue;
      gate.remove();
      screenings.delete(show);
    }
  }

  function project(show: Show, gate: Film, now: number): Screening {
    const { left, top, width, height } = show.box;
    const frames = framesFrom(now, gate.format.shots);
    gate.play(show.box, frames, (pen, shot) => {
      // The box ends at the board's edge, and what flies further would land in another shot.
      pen.save();
      pen.beginPath();
      pen.rect(left, top, width, height);
      pen.clip();
      drawEffect(pen, show, frames[shot]!);
      pen.restore();
    });
    return { gate, due: frames.at(-1)! < show.ends ? (frames.at(-LEAD) ?? now) : show.ends };
  }

  /** Returns whether the next frame is needed too. */
  function draw() {
    stopWaiting?.();
    const now = frameTime();
    const shows = player.playingAt(now);
    closeAllBut(shows);
    if (!shows.length) return false;
    for (const show of shows) {
      const running = screenings.get(show);
      if (running && running.due > now) continue;
      screenings.set(show, project(show, running?.gate ?? open(show, shotsFor(shows)), now));
    }
    const wait = Math.min(...[...screenings.values()].map(({ due }) => due)) - performance.now();
    if (wait < FRAME_MS) return true;
    stopWaiting = after(wait, loop.start);
    return false;
  }

  return {
    element,
    tick(frame: Frame, before: Frame, events = frame.events) {
      if (player.tick(frame, before, events)) loop.start();
    },
    stop() {
      stopWaiting?.();
      loop.stop();
      closeAllBut([]);
    },
  } satisfies Layer;
}
