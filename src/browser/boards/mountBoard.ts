import type { Point } from '../../engine/core/directions.js';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { GameView } from '../../engine/store/store.js';
import type { Label } from '../../looks/labels/labels.js';
import type { Theme } from '../../looks/theme.js';
import type { View } from '../../looks/view.js';
import { afterTicks } from '../clock.js';
import { stopAll, type Stop } from '../../session/lifetime.js';
import { listen } from '../listen.js';
import { showBackground } from './background.js';
import { beaconLayer } from './beacon.js';
import { imagesReady } from './images.js';
import type { BoardArt, Layer, Stage } from './layer.js';
import { cellRect, placeAt, type Area, type Layout } from './layout.js';
import { onlyTiles, sceneMaker, type Scene } from './scene.js';
import { pieceLayers, standardLayers } from './standardLayers.js';
import { div } from './tileNode.js';
import { createViewport, watchRoom, type Viewport } from './viewport.js';

/** A game with shorter ticks than this moves smoothly by itself. */
const MIN_GLIDE_MS = 40;
/** How long a move takes to show in a game with turns, where ticks come at any time. */
const TURN_GLIDE_MS = 110;

export interface BoardSettings {
  art: BoardArt;
  theme: Theme;
  label: Label;
  renderer: 'canvas' | 'dom';
  /** The most CSS pixels that a cell may have; `Infinity` for no limit. */
  cellSize: number;
  smooth: boolean;
  speed(): number;
  view: View;
  /** Another game under the same rules, whose player is drawn faintly under this one's. */
  ghost?: GameView;
}

/** A board on the page. */
export interface MountedBoard {
  viewport: Viewport;
  /** Settles, and never fails, once each of the theme's images has loaded or failed. */
  ready: Promise<unknown> | undefined;
  /** Says whether time passes in the game, so that nothing moves while it rests or is unseen. */
  setMoving(moving: boolean): void;
  /** Marks a cell, and keeps it in view. `undefined` removes the mark. */
  setCursor(cell: Point | undefined): void;
  stop: Stop;
}

/** The layers that show one store, and what they have painted. */
interface Stack {
  store: GameView;
  stage: Stage;
  layers: Layer[];
  frame?: Frame;
  area?: Area;
}

/**
 * Keeps a board in `room` showing a store's frame, outside React. It draws afresh whenever its
 * size, the pixel ratio, a colour, an image or a font changes, and otherwise paints what differs.
 */
export function mountBoard(
  room: HTMLElement,
  store: GameView,
  settings: BoardSettings,
): MountedBoard {
  const { art, theme, renderer, cellSize, smooth, speed, view } = settings;
  const first = store.getState().frame;
  const board = room.appendChild(div('ga-board'));
  const probes = board.appendChild(div('ga-probes'));
  const world = board.appendChild(div('ga-world'));
  const ghostHost = div('ga-ghost');
  const cursorMark = div('ga-cursor');
  const viewport = createViewport({ room, board, world }, first, { view, cellSize, theme });
  const makeScene = sceneMaker(first.game, art, theme, probes, redraw);
  let layout: Layout;
  let live: Stack;
  let stacks: Stack[] = [];
  let cursor: Point | undefined;
  let moving = false;
  let stopped = false;

  /** How long the step to a frame takes to show; 0 if it is shown at once. */
  function stepMs({ game, status }: Frame) {
    const ms = (game.turns ? TURN_GLIDE_MS : status.tickMs) / speed();
    return smooth && ms >= MIN_GLIDE_MS ? ms : 0;
  }

  function stackOf(shown: GameView, scene: Scene, makeLayers: (stage: Stage) => Layer[]): Stack {
    const glides = stepMs(shown.getState().frame) > 0;
    const stack: Stack = {
      store: shown,
      stage: { scene, art, theme, label: settings.label, renderer, smooth, glides, glideMs },
      layers: [],
    };
    /** Only neighbouring frames have a way between them. */
    function glideMs() {
      const { frame } = shown.getState();
      return glides && stack.frame?.tick === frame.tick - 1 ? stepMs(frame) : 0;
    }
    stack.layers = makeLayers(stack.stage);
    return stack;
  }

  function paint() {
    if (stopped) return;
    const { frame } = store.getState();
    if (live.stage.glides !== stepMs(frame) > 0) return redraw();
    const focus = cursor && { x: (cursor.x + 0.5) * CELL, y: (cursor.y + 0.5) * CELL };
    const area = viewport.follow(frame, live.stage.glideMs(), focus);
    for (const stack of stacks) {
      const { frame } = stack.store.getState();
      if (frame === stack.frame && area === stack.area) continue;
      for (const layer of stack.layers) layer.paint?.(frame, stack.frame, area);
      stack.frame = frame;
      stack.area = area;
    }
  }

  const allLayers = () => stacks.flatMap(({ layers }) => layers);
  const elementsOf = (layers: Layer[]) => layers.map(({ element }) => element);

  function removeLayers() {
    for (const layer of allLayers()) {
      layer.stop?.();
      layer.element.remove();
    }
  }

  function redraw() {
    if (stopped) return;
    removeLayers();
    const scene = makeScene(layout);
    room.closest('.ga-cabinet')?.toggleAttribute('data-clear', scene.isClear);
    live = stackOf(store, scene, art.layers ?? standardLayers);
    if (art.sought && viewport.isPartial()) {
      live.layers.push(beaconLayer(live.stage, viewport.inView));
    }
    stacks = [live];
    world.append(...elementsOf(live.layers.filter(({ isGround }) => isGround)));
    if (settings.ghost) {
      const playerScene = onlyTiles(scene, (tile) => art.playerTiles?.includes(tile) ?? true);
      const ghost = stackOf(settings.ghost, playerScene, art.ghostLayers ?? pieceLayers);
      stacks.push(ghost);
      world.appendChild(ghostHost).append(...elementsOf(ghost.layers));
    }
    world.append(...elementsOf(live.layers.filter(({ isGround }) => !isGround)));
    showCursor();
    paint();
    showMoving();
  }

  function showCursor() {
    if (!cursor) return cursorMark.remove();
    placeAt(world.appendChild(cursorMark), layout.css, cellRect(layout, cursor.x, cursor.y));
  }

  function showMoving() {
    board.toggleAttribute('data-moving', moving);
    for (const layer of allLayers()) layer.setMoving?.(moving);
  }

  function fit() {
    const changed = viewport.fit();
    if (!changed) return;
    layout = changed;
    redraw();
  }

  showBackground(board, theme);
  fit();

  const paintSoon = () => afterTicks(paint);
  // The event does not bubble, and any layer may hold a canvas.
  board.addEventListener('contextrestored', redraw, { capture: true });
  const stop = stopAll(
    store.subscribe(paintSoon),
    settings.ghost?.subscribe(paintSoon),
    store.onTick((frame, before) => {
      for (const layer of live.layers) layer.tick?.(frame, before);
    }),
    watchRoom(room, fit),
    listen(room.ownerDocument.fonts, { loadingdone: redraw }),
    () => {
      stopped = true;
      removeLayers();
      board.remove();
    },
  );

  return {
    viewport,
    ready: imagesReady(art, theme),
    setMoving(isMoving) {
      if (stopped || moving === (smooth && isMoving)) return;
      moving = !moving;
      // A page may have scaled the board meanwhile, which nothing reports.
      if (moving) fit();
      showMoving();
    },
    setCursor(cell) {
      cursor = cell;
      showCursor();
      paint();
    },
    stop,
  };
}
