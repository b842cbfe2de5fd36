import { HOLD } from '../boards/glide.js';
import { isWithin, placeAt, type Area, type Layout } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { div } from '../boards/tileNode.js';
import { penOf } from '../pen.js';
import { areaUnder, createBrush } from './brush.js';
import type { Shot } from './sheet.js';

const FRAME_MS = 1000 / 60;
/** More shots than this would take too long to draw at once. */
const MAX_SHOTS = 14;
/** The most pixels that all strips may have together, and the most along one. */
const MAX_PIXELS = 8e6;
const MAX_LENGTH = 8192;
/** Clear pixels between two shots, or a board that is scaled would show the edge of the next. */
const GUTTER = 2;

/** A strip of film: the size of a shot in pixels, and how many it has room for. */
interface Format {
  width: number;
  height: number;
  shots: number;
}

const lengthOf = ({ height, shots }: Format) => (height + GUTTER) * shots;

const areAffordable = (formats: Format[]) =>
  formats.every((format) => lengthOf(format) <= MAX_LENGTH) &&
  formats.reduce((sum, format) => sum + format.width * lengthOf(format), 0) <= MAX_PIXELS;

/** A format with room for a film. A new strip is dear, so the old format is kept, or else only grows. */
function formatFor(film: Format, old = film): Format {
  const { width, height, shots } = film;
  if (width <= old.width && height <= old.height && shots <= old.shots) return old;
  return {
    width: Math.max(width, old.width),
    height: Math.max(height, old.height),
    shots: Math.max(shots, old.shots),
  };
}

/** Adds an area to some that lie apart, merged with those that it touches. */
function merge(areas: Area[], area: Area): Area[] {
  const { left, top, right, bottom } = area;
  const other = areas.find(
    (it) => it.left <= right && left <= it.right && it.top <= bottom && top <= it.bottom,
  );
  if (!other) return [...areas, area];
  const rest = areas.filter((it) => it !== other);
  return merge(rest, {
    left: Math.min(left, other.left),
    top: Math.min(top, other.top),
    right: Math.max(right, other.right),
    bottom: Math.max(bottom, other.bottom),
  });
}

/** The places where something moves. Each gets a strip, so that what lies between them needs none. */
const areasOf = (film: Shot[], layout: Layout) =>
  film
    .flatMap(({ patches, figures }) => [
      ...patches.map(({ x, y }) => ({ left: x, top: y, right: x + 1, bottom: y + 1 })),
      ...figures.map((figure) => areaUnder(figure, layout)),
    ])
    .reduce(merge, []);

/** A window of one shot's size, and the strip that is pulled through it. */
function createGate(host: HTMLElement, { css, edge }: Layout, format: Format) {
  const { width, height } = format;
  const pitch = height + GUTTER;
  const element = host.appendChild(div('ga-gate', { width: css(width), height: css(height) }));
  const strip = element.appendChild(document.createElement('canvas'));
  Object.assign(strip, { width, height: lengthOf(format) });
  placeAt(strip, css, { left: 0, top: 0, width, height: strip.height });
  const pen = penOf(strip);
  const pull = strip.animate(null, { fill: 'both' });
  let plannedShots = 0;

  function planPull(shots: number) {
    const effect = pull.effect as KeyframeEffect;
    const last = { transform: `translateY(${css(-pitch * (shots - 1))})` };
    const first = { transform: 'translateY(0)', easing: `steps(${shots - 1})` };
    effect.setKeyframes([first, { ...last, offset: 1 / HOLD }, last]);
    effect.updateTiming({ duration: (shots - 1) * FRAME_MS * HOLD });
    plannedShots = shots;
  }

  return {
    format,

    /** Moves to an area, has each shot of a film drawn, and starts it on the next frame. */
    play(area: Area, film: Shot[], draw: (pen: CanvasRenderingContext2D, shot: Shot) => void) {
      if (!pen) return;
      const [left, top] = [edge(area.left), edge(area.top)];
      element.style.transform = `translate(${css(left)},${css(top)})`;
      pen.resetTransform();
      pen.clearRect(0, 0, strip.width, strip.height);
      film.forEach((shot, i) => {
        pen.setTransform(1, 0, 0, 1, -left, i * pitch - top);
        draw(pen, shot);
      });
      if (film.length !== plannedShots) planPull(film.length);
      // Shots change halfway between two frames of the screen, so that none is shown twice.
      pull.currentTime = -FRAME_MS / 2;
    },

    remove() {
      pull.cancel();
      element.remove();
      // Safari limits the memory of all canvases together, and is slow to free a removed one.
      strip.width = 0;
    },
  };
}

/**
 * Shows a short motion as a film. All its shots are drawn at once, one below another on a strip,
 * which the compositor pulls through a window. Waking the main thread for each frame would cost
 * more than the drawing does. A film stops at its last shot, so a stall cannot make it overshoot.
 */
export function createProjector(host: HTMLElement, scene: Scene) {
  const { layout } = scene;
  const { edge } = layout;
  const brush = createBrush(scene);
  const gates: ReturnType<typeof createGate>[] = [];

  function project(film: Shot[], area: Area, format: Format, index: number) {
    let gate = gates[index];
    if (gate?.format !== format) {
      gate?.remove();
      gate = createGate(host, layout, format);
      gates[index] = gate;
    }
    gate.play(area, film, (pen, { patches, figures }) => {
      for (const patch of patches) {
        if (isWithin(area, patch.x, patch.y)) brush.drawPatch(pen, patch);
      }
      for (const figure of figures) {
        if (isWithin(area, figure.x, figure.y)) brush.drawFigure(pen, figure);
      }
    });
  }

  function keepGates(count: number) {
    for (const gate of gates.splice(count)) gate.remove();
  }

  return {
    /** Plays a motion from the next frame to the time `end`, unless it is too long or too large for a film. */
    play(shotAt: (time: number) => Shot, end: number): boolean {
      const lastFrame = Number(document.timeline.currentTime);
      const shots = Math.ceil((end - lastFrame) / FRAME_MS);
      if (shots < 2 || shots > MAX_SHOTS) return false;
      const film = Array.from({ length: shots }, (_, i) => shotAt(lastFrame + (i + 1) * FRAME_MS));
      const areas = areasOf(film, layout);
      const formats = areas.map(({ left, top, right, bottom }, i) => {
        const [width, height] = [edge(right) - edge(left), edge(bottom) - edge(top)];
        return formatFor({ width, height, shots }, gates[i]?.format);
      });
      if (!areAffordable(formats)) return false;
      areas.forEach((area, i) => project(film, area, formats[i]!, i));
      keepGates(areas.length);
      return true;
    },

    /** Shows nothing any more. */
    stop: () => keepGates(0),
  };
}
