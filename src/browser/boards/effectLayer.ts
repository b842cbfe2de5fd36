import type { Frame } from '../../engine/core/frame.js';
import { after, type Stop } from '../../session/lifetime.js';
import { drawShow, effectPlayer, frameLoop, type Show } from './effects.js';
import {
  areAffordable,
  createGate,
  FRAME_MS,
  framesFrom,
  frameTime,
  MAX_SHOTS,
  type Gate,
} from './gate.js';
import type { Layer, Stage } from './layer.js';
import { div } from './tileNode.js';

/** The next film is asked for this many shots before one ends. */
const LEAD = 2;

/**
 * The art's effects, each in a gate of its own, so that the board under it needs no paint. Between
 * long ticks they are shown a film at a time. Short ticks wake the main thread on every frame
 * anyway, and there each shot is drawn when it is due, as it is for a show too large for a film.
 */
export function effectLayer(stage: Stage) {
  const element = div('ga-effects');
  const player = effectPlayer(stage, element);
  const gates = new Map<Show, Gate>();
  const loop = frameLoop(draw);
  let stopWaiting: Stop | undefined;

  function gateOf(show: Show, shots: number) {
    const old = gates.get(show);
    if (old?.format.shots === shots) return old;
    old?.remove();
    const gate = createGate(element, stage.scene.layout, { ...show.box, shots });
    gate.element.classList.add('ga-effect');
    if (show.text) gate.element.dataset.caption = show.text;
    gates.set(show, gate);
    return gate;
  }

  function removeGates(kept: Show[]) {
    for (const [show, gate] of gates) {
      if (kept.includes(show)) continue;
      gate.remove();
      gates.delete(show);
    }
  }

  function project(show: Show, frames: number[]) {
    const { left, top, width, height } = show.box;
    gateOf(show, frames.length).play(show.box, frames, (pen, shot) => {
      // The box ends at the board's edge, and what flies further would land in another shot.
      pen.save();
      pen.beginPath();
      pen.rect(left, top, width, height);
      pen.clip();
      drawShow(pen, show, frames[shot]!);
      pen.restore();
    });
  }

  function draw() {
    stopWaiting?.();
    const now = frameTime();
    const shows = player.showsAt(now);
    removeGates(shows);
    if (!shows.length) return false;
    const isFilm =
      stage.glides && areAffordable(shows.map(({ box }) => ({ ...box, shots: MAX_SHOTS })));
    for (const show of shows) project(show, framesFrom(now, isFilm ? MAX_SHOTS : 1));
    if (!isFilm) return true;
    const left = Math.max(...shows.map(({ ends }) => ends)) - now;
    stopWaiting = after(Math.min(left, (MAX_SHOTS - LEAD) * FRAME_MS), loop.start);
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
      removeGates([]);
    },
  } satisfies Layer;
}
