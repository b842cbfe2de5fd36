import {
  areAffordable,
  createFilm,
  FRAME_MS,
  framesFrom,
  frameTime,
  MAX_SHOTS,
  type Format,
  type Film,
} from '../boards/film.js';
import { isWithin, type Area, type Layout } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { areaUnder, createBrush } from './brush.js';
import type { Shot } from './shot.js';

/** The most pixels that the strips of one glide may have together. */
const MAX_PIXELS = 8e6;

/** A format with room for a film. A new canvas is expensive, so the old format is kept if it fits, and otherwise only grows. */
function formatFor(needed: Format, old = needed): Format {
  const { width, height, shots } = needed;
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
const areasOf = (shots: Shot[], layout: Layout) =>
  shots
    .flatMap(({ patches, figures }) => [
      ...patches.map(({ x, y }) => ({ left: x, top: y, right: x + 1, bottom: y + 1 })),
      ...figures.map((figure) => areaUnder(figure, layout)),
    ])
    .reduce(merge, []);

/** Shows the snakes' glide with a film wherever something moves. */
export function glideFilm(host: HTMLElement, scene: Scene) {
  const { layout } = scene;
  const { edge } = layout;
  const brush = createBrush(scene);
  const films: Film[] = [];

  function filmFor(format: Format, index: number): Film {
    const old = films[index];
    if (old?.format === format) return old;
    old?.remove();
    films[index] = createFilm(host, layout, format);
    return films[index];
  }

  function drawWithin(area: Area, pen: CanvasRenderingContext2D, { patches, figures }: Shot) {
    for (const patch of patches) if (isWithin(area, patch.x, patch.y)) brush.drawPatch(pen, patch);
    for (const figure of figures) {
      if (isWithin(area, figure.x, figure.y)) brush.drawFigure(pen, figure);
    }
  }

  function keepFilms(count: number) {
    for (const film of films.splice(count)) film.remove();
  }

  return {
    /** Plays a motion from the next frame to the time `end`, unless it is too long or too large for a film. */
    play(shotAt: (time: number) => Shot, end: number): boolean {
      const shots = Math.ceil((end - frameTime()) / FRAME_MS);
      if (shots < 2 || shots > MAX_SHOTS) return false;
      const frames = framesFrom(frameTime() + FRAME_MS, shots);
      const pictures = frames.map(shotAt);
      const areas = areasOf(pictures, layout);
      const formats = areas.map(({ left, top, right, bottom }, i) => {
        const [width, height] = [edge(right) - edge(left), edge(bottom) - edge(top)];
        return formatFor({ width, height, shots }, films[i]?.format);
      });
      if (!areAffordable(formats, MAX_PIXELS)) return false;
      for (const [i, area] of areas.entries()) {
        const place = { left: edge(area.left), top: edge(area.top) };
        const draw = (pen: CanvasRenderingContext2D, at: number) =>
          drawWithin(area, pen, pictures[at]!);
        filmFor(formats[i]!, i).play(place, frames, draw);
      }
      keepFilms(areas.length);
      return true;
    },

    /** Shows nothing any more. */
    stop: () => keepFilms(0),
  };
}
