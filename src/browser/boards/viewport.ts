import type { Point } from '../../engine/core/directions.js';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Theme } from '../../looks/theme.js';
import { viewSize, type View } from '../../looks/view.js';
import { stopAll, type Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import { createCamera, MARGIN, type Seen } from './camera.js';
import { layOut, wholeArea, type Area, type Layout } from './layout.js';
import { div } from './tileNode.js';

/** An `'auto'` view comes closer when the whole board's cells would have fewer CSS pixels than this. */
const TOO_SMALL = 6;
/** Letters need more than shapes do. */
const TOO_SMALL_TO_READ = 9;
/** It then gives cells this many, unless that would leave fewer than `FEWEST_SEEN` in a row or column. */
const CLOSE_UP = 18;
const FEWEST_SEEN = 17;

/** A place in the window, as a pointer event gives it. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** Turns places in the window into places on the board, however the page has turned or scaled it. */
export interface Viewport {
  /** Where a pointer is along the board's own axes, in pixels from its top left. For swipes. */
  toPixels(pointer: ClientPoint): Point;
  /** The same as shares of what is seen of the board: from 0 to 1 over it. */
  toShares(pointer: ClientPoint): Point;
  /** The position under a pointer in hundredths of a cell, which may lie beyond the board. */
  toPosition(this: void, pointer: ClientPoint): Point;
  /** The cells that are seen, to a fraction of one. */
  inView(): Area;
}

/** The viewport as its board sees it: it also turns cells into pixels. */
export interface BoardViewport extends Viewport {
  /** Measures the room. If it has changed, sizes the board and returns the new layout. */
  fit(): Layout | undefined;
  /** Centres the view on a position, or else on the frame's camera. Returns the cells that need paint. */
  follow(frame: Frame, glideMs: number, position?: Point): Area;
  /** Whether a camera shows only a part of the board. */
  isPartial(): boolean;
}

/** `board` is what is seen, within `room`; `world` holds all cells, within `board`. */
export interface BoardElements {
  room: HTMLElement;
  board: HTMLElement;
  world: HTMLElement;
}

const placeOf = (element: Element): Point => element.getBoundingClientRect();
const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);

/** The viewport of a board whose cells have at most `cellSize` CSS pixels. */
export function createViewport(
  { room, board, world }: BoardElements,
  { game, grid, status }: Frame,
  { view, cellSize, theme }: { view: View; cellSize: number; theme: Theme },
): BoardViewport {
  // A box's rectangle says nothing of how it is turned, but the places of its corners do.
  const topLeft = board.appendChild(div('ga-corner'));
  const topRight = board.appendChild(div('ga-corner', { left: '100%' }));
  const bottomLeft = board.appendChild(div('ga-corner', { top: '100%' }));
  const origin = world.appendChild(div('ga-corner'));
  const whole = wholeArea(grid);
  const middle = { x: (grid.columns * CELL) / 2, y: (grid.rows * CELL) / 2 };
  // Two players could not share one camera.
  const mayCloseUp =
    view === 'auto' && cellSize === Infinity && !!game.camera && status.scores.length === 1;
  const smallest = theme.style === 'text' ? TOO_SMALL_TO_READ : TOO_SMALL;
  let seen: Seen = grid;
  let camera: ReturnType<typeof createCamera> | undefined;
  let fitted: string | undefined;

  /** The board's top and left edges in the window. Measured each time, since the page may have shifted. */
  function measureEdges() {
    const corner = placeOf(topLeft);
    return {
      across: between(corner, placeOf(topRight)),
      down: between(corner, placeOf(bottomLeft)),
    };
  }

  /** How far a pointer is from a corner, in lengths of the board's edges. */
  function sharesFrom(corner: Element, { clientX, clientY }: ClientPoint): Point {
    const { across, down } = measureEdges();
    const { x, y } = between(placeOf(corner), { x: clientX, y: clientY });
    const size = across.x * down.y - across.y * down.x;
    if (!size) return { x: 0, y: 0 };
    return { x: (x * down.y - y * down.x) / size, y: (y * across.x - x * across.y) / size };
  }

  /** A cell's side in a room of so many CSS pixels, and how many cells are then seen. */
  function divide(width: number, height: number): [side: number, Seen] {
    const sideFor = (columns: number, rows: number) =>
      Math.min(width / columns, (height + 0.5) / rows);
    const { columns, rows } = viewSize(grid, view);
    const side = Math.min(cellSize, sideFor(columns, rows)) || 1;
    const fewest = sideFor(Math.min(columns, FEWEST_SEEN), Math.min(rows, FEWEST_SEEN));
    const close = Math.min(CLOSE_UP, fewest);
    if (!(mayCloseUp && side < smallest && close >= 2 * TOO_SMALL)) {
      return [side, { columns, rows }];
    }
    return [
      close,
      { columns: Math.min(columns, width / close), rows: Math.min(rows, height / close) },
    ];
  }

  /** How much the page scales the board up. A scale below 1 is ignored: it is mostly a dialog that is still opening. */
  function measureZoom() {
    const zoom = lengthOf(measureEdges().across) / parseFloat(getComputedStyle(board).width);
    return Math.max(Math.round(zoom * 100) / 100 || 1, 1);
  }

  function fit() {
    const { width, height } = getComputedStyle(room);
    const [side, cells] = divide(parseFloat(width), parseFloat(height));
    const ratio = windowOf(board).devicePixelRatio * measureZoom();
    const fitting = `${side} ${cells.columns} ${cells.rows} ${ratio}`;
    if (fitting === fitted) return undefined;
    fitted = fitting;
    seen = cells;

    const painted = (count: number, all: number) =>
      Math.min(Math.ceil(count) + 2 * MARGIN + 1, all);
    const layout = layOut(
      painted(seen.columns, grid.columns),
      painted(seen.rows, grid.rows),
      side,
      ratio,
    );
    const sizeOf = ({ columns, rows }: Seen) => ({
      width: layout.css(layout.edge(columns)),
      height: layout.css(layout.edge(rows)),
    });
    Object.assign(board.style, sizeOf(seen));
    Object.assign(world.style, sizeOf(grid));
    const isPartial = seen.columns < grid.columns || seen.rows < grid.rows;
    board.toggleAttribute('data-camera', isPartial);
    camera?.stop();
    camera = isPartial ? createCamera(world, layout, grid, seen) : undefined;
    return layout;
  }

  return {
    fit,
    follow: ({ state, options }, glideMs, position) =>
      camera?.lookAt(position ?? game.camera?.(state, options) ?? middle, glideMs) ?? whole,
    isPartial: () => !!camera,
    inView: () => camera?.inView() ?? whole,
    toShares: (pointer) => sharesFrom(topLeft, pointer),
    toPixels(pointer) {
      const { across, down } = measureEdges();
      const { x, y } = sharesFrom(topLeft, pointer);
      return { x: x * lengthOf(across), y: y * lengthOf(down) };
    },
    toPosition(pointer) {
      const { x, y } = sharesFrom(origin, pointer);
      return { x: x * seen.columns * CELL, y: y * seen.rows * CELL };
    },
  };
}

/** Calls back when the room, the pixel ratio or the scale at which the page shows it may have changed. */
export function watchRoom(room: HTMLElement, onChange: () => void): Stop {
  const host = windowOf(room);
  const resizes = host.ResizeObserver && new host.ResizeObserver(onChange);
  resizes?.observe(room);

  function watchRatio(): Stop {
    return listen(host.matchMedia?.(`(resolution:${host.devicePixelRatio}dppx)`), {
      change() {
        stopRatio();
        stopRatio = watchRatio();
        onChange();
      },
    });
  }
  let stopRatio = watchRatio();

  // No event reports a CSS transform. Pages change one on a resize or by an animation, so those are watched.
  const afterMotion = ({ target }: Event) => (target as Node).contains(room) && onChange();
  return stopAll(
    listen(host, { resize: onChange }),
    listen(host.document, { transitionend: afterMotion, animationend: afterMotion }),
    () => stopRatio(),
    () => resizes?.disconnect(),
  );
}
