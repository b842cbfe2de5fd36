import type { Point } from '../engine/core/directions.js';
import { CELL, type Frame } from '../engine/core/frame.js';
import type { Art } from './art.js';

/** From where to where something reaches down the board, as shares of the height that is seen. */
type Span = readonly [top: number, bottom: number];

/** The rows that are seen, which under a camera are not all. */
interface Rows {
  top: number;
  bottom: number;
}

/** A strip across the board in which a card hides nothing that matters, and its share of the height. */
interface Band {
  place: 'top' | 'middle' | 'bottom';
  share: number;
}

/** The middle of the board is the best place, if at least this share of its height is clear there. */
const ROOMY = 0.6;
/** No card fits in less than this share. */
const CRAMPED = 0.3;

const wider = (a: Band, b: Band) => (b.share > a.share ? b : a);

/** The span of what reaches from one height to another, in hundredths of a cell. */
function spanOf(from: number, to: number, { top, bottom }: Rows): Span {
  const share = (y: number) => (y / CELL - top) / (bottom - top);
  return [share(from), share(to)];
}

const around = (points: readonly Pick<Point, 'y'>[], reach: number, rows: Rows) =>
  points.map(({ y }) => spanOf(y - reach, y + reach, rows));

function bandsBeside(spans: Span[]): [top: Band, middle: Band, bottom: Band] {
  const gaps = spans.map(([top, bottom]) => Math.max(top - 0.5, 0.5 - bottom, 0));
  return [
    { place: 'top', share: Math.min(1, ...spans.map(([top]) => top)) },
    { place: 'middle', share: Math.min(1, 2 * Math.min(...gaps)) },
    { place: 'bottom', share: 1 - Math.max(0, ...spans.map(([, bottom]) => bottom)) },
  ];
}

function bestBand(spans: Span[]): Band {
  const [top, middle, bottom] = bandsBeside(spans);
  return middle.share >= ROOMY ? middle : [top, middle, bottom].reduce(wider);
}

/** Where a card or a hint hides no player and, if there is room, nothing that the art wants kept clear. */
export function startBand(frame: Frame, { playerTiles, keepClear }: Art) {
  const wanted = keepClear?.(frame) ?? [];
  const rows = { top: 0, bottom: frame.grid.rows };
  const isAlone = frame.status.scores.length === 1;
  const players = frame.sprites
    .filter(({ tile }) => !isAlone || (playerTiles?.includes(tile) ?? true))
    .map(({ y, height = CELL }) => spanOf(y, y + height, rows));
  const forAll = bestBand([...players, ...around(wanted, CELL / 2, rows)]);
  const { place, share } = forAll.share > CRAMPED - 0.01 ? forAll : bestBand(players);
  const [top, middle, bottom] = bandsBeside(players);
  return {
    place,
    tenths: Math.floor(share * 10 + 0.01),
    /** The edge of the board that is further from the players, if one is. */
    edge: top.share === bottom.share ? middle.place : wider(top, bottom).place,
    /** Whether the players stand about halfway down, with a band to either side of them. */
    isHalved: share < ROOMY && place !== middle.place,
  };
}

/** Where the end card hides nothing of the last thing that happened, such as a crash, if that has a place. */
export function endPlace({ events, grid }: Frame, rows: Rows = { top: 0, bottom: grid.rows }) {
  const placed = events.flatMap(({ type, y }) => (y === undefined ? [] : { type, y }));
  const last = placed.filter(({ type }) => type === placed.at(-1)?.type);
  if (!last.length) return undefined;
  const [top, middle, bottom] = bandsBeside(around(last, 1.5 * CELL, rows));
  const fromThumb = [bottom, middle, top];
  return (fromThumb.find(({ share }) => share >= ROOMY) ?? fromThumb.reduce(wider)).place;
}
