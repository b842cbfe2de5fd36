import type { Frame } from '../../engine/core/frame.js';
import type { GameStore } from '../../engine/store/store.js';
import { listen, stopAll, windowOf, type Stop } from '../listen.js';
import { afterTicks } from '../clock.js';
import type { Art } from '../../looks/art.js';
import type { Theme } from '../../looks/theme.js';
import { canvasBoard } from './canvasBoard.js';
import { domBoard } from './domBoard.js';
import { showEffect } from './effects.js';
import { layOut, type Layout } from './layout.js';
import type { Paint } from './picture.js';
import { sceneMaker } from './scene.js';
import { spriteLayer } from './spriteLayer.js';
import { div } from './tileNode.js';
import { createViewport, type Viewport } from './viewport.js';

/** A game with shorter ticks than this moves smoothly by itself. */
const MIN_GLIDE_MS = 40;

export interface BoardSettings {
  art: Art;
  theme: Theme;
  renderer: 'canvas' | 'dom';
  cellSize: number;
  smooth: boolean;
  speed(): number;
}

/** A board on the page. */
export interface MountedBoard {
  viewport: Viewport;
  /** Says whether time passes in the game, so that nothing moves while it rests or is unseen. */
  setMoving(moving: boolean): void;
  stop: Stop;
}

/**
 * Keeps a board in `view` showing a store's frame, outside React. It draws afresh whenever its
 * size, the pixel ratio, a colour, an image or a font changes, and otherwise paints what differs.
 */
export function mountBoard(
  view: HTMLElement,
  store: GameStore,
  settings: BoardSettings,
): MountedBoard {
  const { art, theme, renderer, cellSize, smooth, speed } = settings;
  const board = view.appendChild(div('ga-board'));
  const backdrop = div('ga-backdrop');
  const cells = document.createElement(renderer === 'dom' ? 'div' : 'canvas');
  const sprites = div('ga-sprites');
  const effects = div('ga-effects');
  cells.className = 'ga-cells';
  if (art.backdrop) backdrop.dataset.backdrop = art.backdrop;
  board.append(backdrop, cells, sprites, effects);
  const host = windowOf(board);
  const { game, grid } = store.getState().frame;
  const makeScene = sceneMaker(game, art, theme, backdrop, redraw);
  let layout: Layout;
  let layers: Paint[];
  let painted: Frame | undefined;
  let glides = false;
  let fitted: string;
  let stopRatio: Stop | undefined;
  let stopped = false;

  function glideMs() {
    const ms = store.getState().frame.status.tickMs / speed();
    return smooth && ms >= MIN_GLIDE_MS ? ms : 0;
  }

  function paint() {
    const { frame } = store.getState();
    if (frame === painted || stopped) return;
    if (glides !== !!glideMs()) return redraw();
    for (const layer of layers) layer(frame, painted);
    painted = frame;
  }

  function redraw() {
    if (stopped) return;
    const scene = makeScene(layout);
    const onCanvas = 'getContext' in cells;
    glides = !!glideMs();
    layers = [
      onCanvas ? canvasBoard(cells as HTMLCanvasElement, scene, !glides) : domBoard(cells, scene),
    ];
    if (glides || !onCanvas) layers.push(spriteLayer(sprites, scene, glideMs));
    else sprites.replaceChildren();
    painted = undefined;
    paint();
  }

  function fit() {
    const { width, height } = getComputedStyle(view);
    const ratio = host.devicePixelRatio;
    const side = Math.min(
      cellSize,
      parseFloat(width) / grid.columns,
      (parseFloat(height) + 0.5) / grid.rows,
    );
    if (fitted === (fitted = `${side} ${ratio}`)) return;
    layout = layOut(grid.columns, grid.rows, side || 1, ratio);
    const { css, edge, cell } = layout;
    Object.assign(board.style, { width: css(edge(grid.columns)), height: css(edge(grid.rows)) });
    board.style.setProperty('--_cell', css(side > 7 ? cell : 0));
    stopRatio?.();
    stopRatio = listen(host.matchMedia?.(`(resolution:${ratio}dppx)`), { change: fit });
    redraw();
  }

  const resizes = host.ResizeObserver && new host.ResizeObserver(fit);
  resizes?.observe(view);
  fit();

  const stop = stopAll(
    store.subscribe(() => afterTicks(paint)),
    store.onTick((frame) => {
      if (!smooth) return;
      for (const event of frame.events) {
        const effect = art.effects?.[event.type];
        if (effect) showEffect(effects, layout, event, effect);
      }
    }),
    listen(cells, { contextrestored: redraw }),
    listen(host.document.fonts, { loadingdone: redraw }),
    () => {
      stopped = true;
      stopRatio?.();
      resizes?.disconnect();
      board.remove();
    },
  );
  return {
    viewport: createViewport(board, grid),
    setMoving: (moving) => board.toggleAttribute('data-moving', smooth && moving),
    stop,
  };
}
