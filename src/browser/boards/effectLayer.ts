import type { Frame } from '../../engine/core/frame.js';
import { after, type Stop } from '../../session/lifetime.js';
import { floatAway } from './captions.js';
import { drawEffect, effectPlayer, frameLoop, type ActiveEffect } from './effects.js';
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

/** The most pixels that all films may have together. It is enough for one meal's effect on a phone; more would stall a frame. */
const MAX_PIXELS = 1.6e6;
/** The next film is due this many shots before one ends, which leaves a slow phone time to draw it. */
const LEAD = 4;

/** An effect's film, and the time from which it needs new shots. */
interface Playback {
  film: Film;
  due: number;
}

/**
 * The art's effects, each on a small canvas of its own, so that the board under it needs no paint. If
 * it `drawsAhead`, small ones are drawn many shots at a time, which saves about a sixth of the CPU of
 * a snake that eats often. Otherwise each shot is drawn when it is due.
 */
export function effectLayer(stage: Stage, drawsAhead = stage.glides) {
  const element = div('ga-effects');
  const player = effectPlayer(stage, element);
  const playbacks = new Map<ActiveEffect, Playback>();
  const loop = frameLoop(draw);
  let stopWaiting: Stop | undefined;

  /** Whether an effect is a caption that the compositor can move. One that waits for a fuse is drawn like a burst. */
  const floats = ({ text, parts }: ActiveEffect) => drawsAhead && !!text && !parts[0]!.delay;

  /** A film saves nothing while short ticks or any other effect wake the main thread on every frame. */
  function shotsFor(effects: ActiveEffect[]) {
    const filmed = effects.filter((effect) => !floats(effect));
    const isQuiet =
      drawsAhead && filmed.every((effect) => playbacks.get(effect)?.film.format.shots !== 1);
    const formats = filmed.map(({ box }) => ({ ...box, shots: MAX_SHOTS }));
    return isQuiet && areAffordable(formats, MAX_PIXELS) ? MAX_SHOTS : 1;
  }

  function open(effect: ActiveEffect, shots: number): Film {
    const film = createFilm(element, stage.scene.layout, { ...effect.box, shots });
    film.element.classList.add('ga-effect');
    if (effect.text) film.element.dataset.caption = effect.text;
    return film;
  }

  function closeAllBut(effects: ActiveEffect[]) {
    for (const [effect, { film }] of playbacks) {
      if (effects.includes(effect)) continue;
      film.remove();
      playbacks.delete(effect);
    }
  }

  function drawShots(effect: ActiveEffect, film: Film, now: number): Playback {
    const { left, top, width, height } = effect.box;
    const frames = framesFrom(now, film.format.shots);
    film.play(effect.box, frames, (pen, shot) => {
      // The box ends at the board's edge, and what flies further would land in another shot.
      pen.save();
      pen.beginPath();
      pen.rect(left, top, width, height);
      pen.clip();
      drawEffect(pen, effect, frames[shot]!);
      pen.restore();
    });
    return { film, due: frames.at(-1)! < effect.ends ? (frames.at(-LEAD) ?? now) : effect.ends };
  }

  /** A caption only rises and fades, so one shot of it is enough. */
  function drawCaption(effect: ActiveEffect, now: number): Playback {
    const { film } = drawShots(effect, open(effect, 1), effect.born);
    floatAway(film.element, effect.box, now - effect.born);
    return { film, due: effect.ends };
  }

  /** Returns whether the next frame is needed too. */
  function draw() {
    stopWaiting?.();
    const now = frameTime();
    const effects = player.playingAt(now);
    closeAllBut(effects);
    if (!effects.length) return false;
    for (const effect of effects) {
      const running = playbacks.get(effect);
      if (running && running.due > now) continue;
      const playback = floats(effect)
        ? drawCaption(effect, now)
        : drawShots(effect, running?.film ?? open(effect, shotsFor(effects)), now);
      playbacks.set(effect, playback);
    }
    const wait = Math.min(...[...playbacks.values()].map(({ due }) => due)) - performance.now();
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
