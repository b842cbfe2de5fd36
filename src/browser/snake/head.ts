import { clamp } from '../../engine/core/clamp.js';
import { COMPASS, type Direction, type Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { neighbour } from '../../engine/games/snake/body.js';
import { beside, isAt, opposite } from '../../engine/games/snake/cells.js';
import type { Snake, SnakeKinds } from '../../engine/games/snake/state.js';
import { breeds, daze, EYE_REACH, HEAD_SIZE } from '../../looks/snake/breeds.js';
import { turnsOf } from '../boards/picture.js';
import type { Face } from '../boards/faces.js';
import { between, keyed } from '../boards/easing.js';
import type { Figure } from './shot.js';
import { isPortal, type Spine } from './spine.js';

/** Prime numbers of ticks, so that the two seldom meet. */
const BLINK_EVERY = 29;
const FLICK_EVERY = 17;

/** The share of a finale after which a head meets what it ran into. */
const IMPACT = 0.05;

/** What a head is doing at one tick. */
export interface Mood {
  /** The way that it faces, in radians. */
  angle: number;
  /** The way that it looks: towards the nearest food, and at most 1 long. */
  gaze: Point;
  /** How far its mouth is open, from 0 to 1. */
  gape: number;
  fate?: 'dead' | 'won';
}

/** A moment between two ticks. */
export interface Moment {
  /** From 0 at the tick to 1 when all has glided into place. */
  glide: number;
  /** From 0 to 1 through the crash or the cheer that ends a game. */
  finale: number;
}

/** A direction in radians, clockwise from the right. */
export const angleOf = (to: Direction) => Math.atan2(COMPASS[to].y, COMPASS[to].x);

/** The turn from one angle to another. A half turn counts as none, since it takes no time. */
export const swingBetween = (from: number, to: number) => Math.asin(Math.sin(to - from));

const shownFate = ({ fate }: Mood, { finale }: Moment) => (finale > IMPACT ? fate : undefined);

/** What a snake makes of a frame. */
export function moodOf({ state, events, status }: Frame<SnakeKinds>, snake: Snake): Mood {
  const { head, heading, player } = snake;
  const angle = angleOf(heading);
  if (events.some((event) => event.type === 'die' && event.player === player)) {
    return { angle, gaze: { x: 0, y: 0 }, gape: 0, fate: 'dead' };
  }
  let [x, y, distance] = [0, 0, Infinity];
  for (const food of state.bonus ? [state.bonus, ...state.foods] : state.foods) {
    const away = Math.hypot(food.x - head.x, food.y - head.y);
    if (away < distance) [x, y, distance] = [food.x - head.x, food.y - head.y, away];
  }
  const gaze = { x: x / distance, y: y / distance };
  if (status.winners.includes(player)) return { angle, gaze, gape: 0.6, fate: 'won' };
  const isAhead = COMPASS[heading].x * x + COMPASS[heading].y * y >= 0;
  return { angle, gaze, gape: isAhead && !status.outcome ? clamp((3 - distance) / 1.5) : 0 };
}

/** How far a head is ahead of its cell's centre. One that has hit something runs on, and is thrown back. */
export function reachOf({ moved }: Spine, { fate }: Mood, { glide, finale }: Moment): number {
  if (moved) return glide - 1;
  if (fate !== 'dead') return 0;
  return keyed(finale, [0, 0], [IMPACT, 0.2], [0.16, 0.22], [0.34, -0.42], [0.6, -0.1], [1, -0.16]);
}

/** Where a head is. Across an edge or through a portal it is in two places: leaving, and entering. */
function placesOf(frame: Frame<SnakeKinds>, { snake, moved }: Spine, ahead: number) {
  const { head, heading } = snake;
  // A head that turned into a wall is thrown back along its neck.
  const way = COMPASS[!moved && ahead < 0 ? opposite(snake.neck) : heading];
  const from = (cell: Point, cells: number, scale = 1) => ({
    x: cell.x + 0.5 + way.x * cells,
    y: cell.y + 0.5 + way.y * cells,
    scale,
  });
  if (!moved || !ahead) return [from(head, ahead)];
  const behind = beside(head, opposite(heading));
  const last = neighbour(frame.options, head, opposite(heading), frame.state.portals);
  if (isAt(last, behind)) return [from(head, ahead)];
  const sunk = (cell: Point, share: number) => (isPortal(frame, cell) ? 1 - share ** 2 : 1);
  return [
    from(head, ahead, sunk(behind, -ahead)),
    from(last, 1 + ahead, sunk(beside(last, heading), 1 + ahead)),
  ];
}

/** The stars that circle a head which has crashed. */
export function starsAround({ x, y }: Point, finale: number): Figure[] {
  const out = keyed(finale, [0.08, 0], [0.3, 1]);
  return [0, 1, 2].map((i) => {
    const angle = (i * 2 * Math.PI) / 3 - 0.5 - 5 * (1 - finale) ** 2;
    const [dx, dy] = [Math.cos(angle) * out, Math.sin(angle) * out];
    return { face: daze, x: x + dx * 0.95, y: y + dy * 0.95, size: 0.6, angle, scale: out };
  });
}

/** How far a mouth is open. It snaps shut on a meal, even with another in sight. */
function gapeOf({ swallows }: Spine, [was, mood]: [Mood, Mood], { glide }: Moment): number {
  if (swallows.includes(0)) return keyed(glide, [0, was.gape], [0.3, 1], [0.85, 0], [1, mood.gape]);
  return between(was.gape, mood.gape, glide);
}

/** A part of a head: how far it is forward of the head's centre, and how far off that across the board. */
type Part = [face: Face, forward: number, offset?: Point];

/** The parts that make up the creature's own head at a moment, from the bottom up. */
export function expressionOf(
  spine: Spine,
  moods: [Mood, Mood],
  moment: Moment,
  tick: number,
): Part[] {
  const [was, mood] = moods;
  const { glide } = moment;
  const { player } = spine.snake;
  const { parts } = breeds[player]!;
  // Two snakes keep out of step. Blinks and flicks are over by the end of a glide.
  const beat = tick + 7 * player;
  const pulse = glide < 1 ? Math.sin(Math.PI * glide) : 0;
  const gape = gapeOf(spine, moods, moment);
  const skull = -0.1 * gape;
  const fate = shownFate(mood, moment);
  const look = (axis: keyof Point) => 0.1 * between(was.gaze[axis], mood.gaze[axis], glide);

  const shown: Part[] = [[parts.shadow, skull, { x: 0.05, y: 0.1 }]];
  if (gape) shown.push([parts.jaw, 0.4 * gape]);
  else if (beat % FLICK_EVERY === 5 && pulse) shown.push([parts.tongue, 0.55 * pulse]);
  shown.push([parts.skull, skull]);
  if (fate) shown.push([parts[fate], skull]);
  else if (beat % BLINK_EVERY === 12 && pulse > 0.3) shown.push([parts.lids, skull]);
  else shown.push([parts.pupils, skull, { x: look('x'), y: look('y') }]);
  return shown;
}

/** A head's centre in cells, and how it is turned and scaled, as a figure is. */
export type HeadPose = Required<Pick<Figure, 'x' | 'y' | 'angle' | 'scale' | 'stretch'>>;

/** A head in each of its places at a moment. It swings into a turn, is squashed by a crash, and hops for a win. */
export function headPoses(
  frame: Frame<SnakeKinds>,
  spine: Spine,
  [was, mood]: [Mood, Mood],
  moment: Moment,
): HeadPose[] {
  const { glide, finale } = moment;
  const fate = shownFate(mood, moment);
  // A turn is nearly over in half a tick, so that it shows at once.
  const swing = swingBetween(was.angle, mood.angle);
  const turned = mood.fate && !spine.moved ? clamp(finale * 12) : glide;
  const shake = fate ? 0.3 * Math.sin(finale * 4 * Math.PI) * (1 - finale) : 0;
  const hop = fate === 'won' ? 0.22 * Math.abs(Math.sin(finale * 2 * Math.PI)) : 0;
  const stretch =
    fate === 'dead' ? keyed(finale, [IMPACT, 1], [0.13, 0.7], [0.3, 1.08], [0.45, 1]) : 1;
  const angle = mood.angle - swing * (1 - turned) ** 2.5 + shake;
  const swell = (1 + hop) / stretch ** 0.4;
  return placesOf(frame, spine, reachOf(spine, mood, moment)).map((place) => ({
    ...place,
    angle,
    scale: place.scale * swell,
    stretch,
  }));
}

/** How far a head leans away from an edge that it runs along, so that both eyes stay on the board. */
function leanOf({ grid }: Frame<SnakeKinds>, { x, y, angle }: HeadPose): Point {
  const inwards = (at: number, side: number) =>
    Math.max(EYE_REACH - Math.max(at, 0.5), 0) - Math.max(EYE_REACH - Math.max(side - at, 0.5), 0);
  return {
    x: inwards(x, grid.columns) * Math.abs(Math.sin(angle)),
    y: inwards(y, grid.rows) * Math.abs(Math.cos(angle)),
  };
}

/** A head at a moment, from the bottom up. `siteHead` is a look that a theme gave it. */
export function headOf(
  frame: Frame<SnakeKinds>,
  spine: Spine,
  moods: [Mood, Mood],
  moment: Moment,
  siteHead: Face | undefined,
): Figure[] {
  const parts: Part[] = siteHead ? [[siteHead, 0]] : expressionOf(spine, moods, moment, frame.tick);
  const places = headPoses(frame, spine, moods, moment).map((place) => {
    if (siteHead) return place;
    const lean = leanOf(frame, place);
    return { ...place, x: place.x + lean.x, y: place.y + lean.y };
  });
  const figures = places.flatMap(({ x, y, angle, scale, stretch }) =>
    parts.map(([face, forward, offset = { x: 0, y: 0 }]) => ({
      face,
      x: x + scale * (Math.cos(angle) * forward + offset.x),
      y: y + scale * (Math.sin(angle) * forward + offset.y),
      size: siteHead ? 1 : HEAD_SIZE,
      // Text and images stay upright, unless their look says that they turn.
      angle: turnsOf(face, 'down') ? angle : 0,
      scale,
      stretch,
    })),
  );
  const isDazed = shownFate(moods[1], moment) === 'dead';
  return isDazed ? [...figures, ...starsAround(places[0]!, moment.finale)] : figures;
}
