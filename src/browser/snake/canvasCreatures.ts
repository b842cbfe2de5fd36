import { DIRECTIONS, type Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { beside, isAt } from '../../engine/games/snake/cells.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { breeds } from '../../looks/snake/breeds.js';
import type { Layer, Stage } from '../boards/layer.js';
import { forEachTile, isWithin, type Area } from '../boards/layout.js';
import { div } from '../boards/tileNode.js';
import { bodyOf, patchesOf, seamsOf, TRUNK } from './body.js';
import { creaturesOf, mealScale, momentOf, type Creature } from './creatures.js';
import { glideFilm } from './glideFilm.js';
import { headOf, reachOf, type Moment } from './head.js';
import { patchCanvas } from './patchCanvas.js';
import type { Figure, Patch, Shot } from './shot.js';
import { isPortal, sidesOf } from './spine.js';

/** A glide starts exactly where the last one ends if its tick is within this of that time, which keeps the pace even. */
const JITTER_MS = 12;

/**
 * The snakes on a canvas. From each tick they glide for one tick's time to where that tick put
 * them, and then nothing runs. They never go on ahead of the game: that would save a sixth of the
 * CPU, but a stall would carry them past a turn, and they would jump back.
 * A glide is a film where it can be; a crash and a slow glide are drawn frame by frame.
 */
export function canvasCreatures(stage: Stage): Layer<SnakeKinds> {
  const { scene, glideMs } = stage;
  const canvas = patchCanvas(scene);
  const element = div('ga-creatures');
  element.append(canvas.element);
  const film = glideFilm(element, scene);
  let frame: Frame<SnakeKinds>;
  let area: Area;
  let creatures: Creature[] = [];
  /** What the snakes' ends show, by cell. */
  let ends = new Map<number, Patch[]>();
  const stale = new Set<number>();
  /** When the creatures' motion began. */
  let start = -Infinity;
  let request = 0;

  const numberOf = ({ x, y }: Point) => y * frame.grid.columns + x;
  const leadsAway = (cell: Point) => isPortal(frame, cell);
  const markStale = (x: number, y: number) => isWithin(area, x, y) && stale.add(numberOf({ x, y }));

  function trunkAt(cell: Point): Patch[] {
    const { grid } = frame;
    const breed = breeds.find(({ body }) => body === grid.get(cell.x, cell.y));
    if (!breed || !scene.look(breed.body) || ends.has(numberOf(cell))) return [];
    const [ahead, back] = sidesOf(grid.links(cell.x, cell.y));
    const joint = { ...cell, ahead: ahead!, back: back!, index: 0 };
    return patchesOf(joint, TRUNK, breed.skin, leadsAway);
  }

  function patchesIn(number: number): Patch[] {
    const cell = { x: number % frame.grid.columns, y: Math.floor(number / frame.grid.columns) };
    const sources = leadsAway(cell) ? DIRECTIONS.map((to) => beside(cell, to)) : [cell];
    const trunk = sources.flatMap(trunkAt).filter((patch) => isAt(patch, cell));
    return [...trunk, ...(ends.get(number) ?? [])];
  }

  function endsOf({ breed, spine, moods }: Creature, moment: Moment): Patch[] {
    const body = bodyOf(spine, frame.tick, 1 - moment.glide, -reachOf(spine, moods[1], moment));
    return spine.joints.flatMap((joint) => patchesOf(joint, body, breed.skin, leadsAway));
  }

  function figuresOf({ breed, spine, moods, siteHead, meal }: Creature, moment: Moment): Figure[] {
    const scale = mealScale(moment.glide);
    const figures = headOf(frame, spine, moods, moment, siteHead);
    if (!meal || !scale) return figures;
    const { x, y } = spine.snake.head;
    // A meal goes into the mouth: over the jaw, and under the rest of the head.
    const skull = figures.findIndex(({ face }) => face.tile === breed.head);
    figures.splice(skull, 0, { face: meal, x: x + 0.5, y: y + 0.5, size: 1, scale });
    return figures;
  }

  function markEndsStale() {
    const { columns } = frame.grid;
    for (const cell of ends.keys()) markStale(cell % columns, Math.floor(cell / columns));
  }

  function shotAt(time: number): Shot {
    const shot: Shot = { patches: [], figures: [] };
    for (const creature of creatures) {
      const moment = momentOf(creature, time - start);
      shot.patches.push(...endsOf(creature, moment));
      shot.figures.push(...figuresOf(creature, moment));
    }
    return shot;
  }

  /** What the canvas shows of the ends while a film plays over it. */
  function underFilm(): Shot {
    const patches = creatures.flatMap(({ spine, breed }) => seamsOf(spine, breed.skin));
    return { patches, figures: [] };
  }

  /** Brings the canvas up to date: the trunks, and a shot of the rest. */
  function draw({ patches, figures }: Shot) {
    markEndsStale();
    ends = new Map();
    for (const { spine } of creatures) for (const at of spine.joints) ends.set(numberOf(at), []);
    for (const patch of patches) {
      ends.set(numberOf(patch), [...(ends.get(numberOf(patch)) ?? []), patch]);
    }
    markEndsStale();
    canvas.draw(stale, patchesIn, figures);
    stale.clear();
  }

  const endOfMotion = () =>
    Math.max(...creatures.map(({ glideMs, finaleMs }) => start + glideMs + finaleMs));

  function drawFrameByFrame(now: number) {
    film.stop();
    draw(shotAt(now));
    if (now < endOfMotion()) request = requestAnimationFrame(drawFrameByFrame);
  }

  /** Takes the snakes of a new frame, and times their motion. */
  function follow(last: Frame<SnakeKinds> | undefined) {
    const [now, due] = [performance.now(), start + (creatures[0]?.glideMs ?? 0)];
    creatures = creaturesOf(stage, frame, last, creatures);
    start = glideMs() && Math.abs(now - due) < JITTER_MS ? due : now;
  }

  return {
    element,

    paint(next, last, nextArea) {
      frame = next;
      const isBlank = nextArea !== area;
      if (isBlank) {
        area = nextArea;
        canvas.cover(area, frame.grid.columns);
        forEachTile(frame.grid, area, markStale);
      } else frame.grid.forEachChange(last?.grid, markStale);
      for (const { x, y } of frame.state.portals) markStale(x, y);

      const glides = glideMs() > 0;
      if (frame !== last) follow(last);
      cancelAnimationFrame(request);
      if (glides && film.play(shotAt, endOfMotion())) draw(underFilm());
      else if (glides && !isBlank) request = requestAnimationFrame(drawFrameByFrame);
      else drawFrameByFrame(performance.now());
    },

    stop() {
      cancelAnimationFrame(request);
      film.stop();
    },
  };
}
