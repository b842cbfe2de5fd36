import { DIRECTIONS, type Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { beside, isAt } from '../../engine/games/snake/cells.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { breeds } from '../../looks/snake/breeds.js';
import { keyed, shareOf } from '../boards/easing.js';
import type { Layer, Stage } from '../boards/layer.js';
import { forEachTile, isWithin, type Area } from '../boards/layout.js';
import { div } from '../boards/tileNode.js';
import { bodyOf, patchesOf, seamsOf, TRUNK } from './body.js';
import { canvasSheet } from './canvasSheet.js';
import { domSheet } from './domSheet.js';
import { headOf, moodOf, reachOf, type Moment, type Mood } from './head.js';
import { createProjector } from './projector.js';
import type { Figure, Patch, Shot } from './sheet.js';
import { hasSwappedEnds, isPortal, sidesOf, spineOf, type Spine } from './spine.js';

/** How long a crash or a cheer takes: a little less than the card waits. */
const FINALE_MS = 640;
/** A tick that comes within this of the last glide's end takes up from there, so that the pace is even. */
const JITTER_MS = 12;

const MEALS = ['food', 'bonus', 'poison'];

/** One snake at one tick. */
interface Creature {
  spine: Spine;
  /** At the tick before, and now. */
  moods: [Mood, Mood];
  /** What lay in the cell that the head is entering. The board has dropped it already. */
  meal?: Figure;
}

/**
 * Draws the snakes as creatures. From each tick they glide for one tick's time to where that tick put
 * them, and then nothing runs. They never go on ahead of the game: that would save a sixth of the
 * CPU, but a stall would carry them past a turn, and they would jump back.
 * A glide is a film where it can be; a crash, a slow glide and the DOM board are drawn frame by frame.
 */
export function creatureLayer({ scene, theme, renderer, glideMs }: Stage): Layer<SnakeKinds> {
  const sheet = renderer === 'dom' ? domSheet(scene) : canvasSheet(scene);
  const element = div('ga-creatures');
  element.append(sheet.element);
  const projector = renderer === 'dom' ? undefined : createProjector(element, scene);
  let frame: Frame<SnakeKinds>;
  let area: Area;
  let creatures: Creature[] = [];
  /** What the snakes' ends show, by cell. */
  let ends = new Map<number, Patch[]>();
  const stale = new Set<number>();
  let timing = { start: -Infinity, glide: 0, finale: 0 };
  let request = 0;

  const numberOf = ({ x, y }: Point) => y * frame.grid.columns + x;
  const leadsAway = (cell: Point) => isPortal(frame, cell);
  const spoil = (x: number, y: number) => isWithin(area, x, y) && stale.add(numberOf({ x, y }));

  function trunkAt(cell: Point): Patch[] {
    const { grid } = frame;
    const breed = breeds.find(({ body }) => body === grid.get(cell.x, cell.y));
    if (!breed || !scene.look(breed.body) || ends.has(numberOf(cell))) return [];
    const [ahead, back] = sidesOf(grid.links(cell.x, cell.y));
    const joint = { ...cell, ahead: ahead!, back: back!, index: 0 };
    return patchesOf(joint, TRUNK, breed.body, breed.skin, leadsAway);
  }

  function patchesIn(number: number): Patch[] {
    const cell = { x: number % frame.grid.columns, y: Math.floor(number / frame.grid.columns) };
    const sources = leadsAway(cell) ? DIRECTIONS.map((to) => beside(cell, to)) : [cell];
    const trunk = sources.flatMap(trunkAt).filter((patch) => isAt(patch, cell));
    return [...trunk, ...(ends.get(number) ?? [])];
  }

  function endsOf({ spine, moods }: Creature, moment: Moment): Patch[] {
    const breed = breeds[spine.snake.player]!;
    const body = bodyOf(spine, frame.tick, 1 - moment.glide, -reachOf(spine, moods[1], moment));
    return spine.joints.flatMap((joint) => {
      const tile = joint.index < Math.max(spine.snake.length - 1, 1) ? breed.body : breed.tail;
      return patchesOf(joint, body, tile, breed.skin, leadsAway);
    });
  }

  function figuresOf({ spine, moods, meal }: Creature, moment: Moment): Figure[] {
    const { head } = breeds[spine.snake.player]!;
    const sprite = theme.tiles?.[head] && frame.sprites.find(({ tile }) => tile === head);
    const siteHead = sprite ? scene.spriteFace(frame as Frame, sprite) : undefined;
    const scale = keyed(moment.glide, [0.15, 1], [0.8, 0]);
    const figures = headOf(frame, spine, moods, moment, siteHead);
    if (!meal || !scale) return figures;
    // A meal goes into the mouth: over the jaw, and under the rest of the head.
    const skull = figures.findIndex(({ face }) => face.tile === head);
    return [...figures.slice(0, skull), { ...meal, scale }, ...figures.slice(skull)];
  }

  function spoilEnds() {
    const { columns } = frame.grid;
    for (const cell of ends.keys()) spoil(cell % columns, Math.floor(cell / columns));
  }

  function shotAt(time: number): Shot {
    const { start, glide, finale } = timing;
    const shot: Shot = { patches: [], figures: [] };
    for (const creature of creatures) {
      const arrival = start + (creature.spine.moved ? glide : 0);
      const moment = {
        glide: shareOf(time - start, glide),
        finale: shareOf(time - arrival, finale),
      };
      shot.patches.push(...endsOf(creature, moment));
      shot.figures.push(...figuresOf(creature, moment));
    }
    return shot;
  }

  /** What the sheet shows of the ends while a film plays over it. */
  function underFilm(): Shot {
    const patches = creatures.flatMap(({ spine }) => {
      const { body, skin } = breeds[spine.snake.player]!;
      return seamsOf(spine, body, skin);
    });
    return { patches, figures: [] };
  }

  /** Brings the sheet up to date: the trunks, and a shot of the rest. */
  function draw({ patches, figures }: Shot) {
    spoilEnds();
    ends = new Map();
    for (const { spine } of creatures) for (const at of spine.joints) ends.set(numberOf(at), []);
    for (const patch of patches) {
      ends.set(numberOf(patch), [...(ends.get(numberOf(patch)) ?? []), patch]);
    }
    spoilEnds();
    sheet.draw(stale, patchesIn, figures);
    stale.clear();
  }

  const endOfMotion = () => timing.start + timing.glide + timing.finale;

  function drawFrameByFrame(now: number) {
    projector?.stop();
    draw(shotAt(now));
    if (now < endOfMotion()) request = requestAnimationFrame(drawFrameByFrame);
  }

  function mealAt({ x, y }: Point, last: Frame<SnakeKinds>): Figure | undefined {
    const face = scene.cellFace(last as Frame, x, y);
    return face && MEALS.includes(face.tile)
      ? { face, x: x + 0.5, y: y + 0.5, size: 1 }
      : undefined;
  }

  /** Takes the snakes of a new frame. With the frame of the tick before, they glide on from there. */
  function follow(last: Frame<SnakeKinds> | undefined) {
    const snakes = frame.state.snakes.filter(({ player }) => scene.look(breeds[player]!.head));
    creatures = snakes.map((snake, i): Creature => {
      const before = last && creatures[i];
      const mood = moodOf(frame, snake);
      const spine = spineOf(frame, snake, before?.spine);
      return {
        spine,
        moods: [before && !hasSwappedEnds(before.spine, spine) ? before.moods[1] : mood, mood],
        meal: last && mealAt(snake.head, last),
      };
    });

    const now = performance.now();
    const due = timing.start + timing.glide;
    timing = {
      start: last && Math.abs(now - due) < JITTER_MS ? due : now,
      glide: last ? glideMs() : 0,
      finale: last && frame.status.outcome ? FINALE_MS : 0,
    };
  }

  return {
    element,

    paint(next, last, nextArea) {
      frame = next;
      const isBlank = nextArea !== area;
      if (isBlank) {
        area = nextArea;
        sheet.cover(area, frame.grid.columns);
        forEachTile(frame.grid, area, spoil);
      } else frame.grid.forEachChange(last?.grid, spoil);
      for (const { x, y } of frame.state.portals) spoil(x, y);

      const glides = glideMs() > 0;
      if (frame !== last) follow(glides ? last : undefined);
      cancelAnimationFrame(request);
      if (glides && projector?.play(shotAt, endOfMotion())) draw(underFilm());
      else if (glides && !isBlank) request = requestAnimationFrame(drawFrameByFrame);
      else drawFrameByFrame(performance.now());
    },

    stop() {
      cancelAnimationFrame(request);
      projector?.stop();
    },
  };
}
