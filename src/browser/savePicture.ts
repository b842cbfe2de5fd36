import type { Frame } from '../engine/core/frame.js';
import { canvasPainter } from './boards/canvasBoard.js';
import { imagesReady } from './boards/images.js';
import { layOut, wholeArea } from './boards/layout.js';
import { paintBackground } from './boards/paintBackground.js';
import { sceneMaker } from './boards/scene.js';
import { saveFile } from './saveFile.js';
import type { Art } from '../looks/art.js';
import type { Theme } from '../looks/theme.js';
import type { SessionBase } from '../session/core.js';

const PIXELS_A_CELL = 16;
/** How long the visitor is told of a failure. */
const NOTICE_MS = 6000;

/**
 * Draws a frame's grid on a new canvas, whichever board is shown and at whatever size. The colours
 * are those that hold at `place`, an element within the game.
 */
async function drawPicture(frame: Frame, art: Art, theme: Theme, place: Element) {
  const probes = place.appendChild(document.createElement('div'));
  const layout = layOut(frame.grid.columns, frame.grid.rows, PIXELS_A_CELL, 1);
  const scene = sceneMaker(frame.game, art, theme, probes, () => {})(layout);
  const canvas = document.createElement('canvas');
  canvasPainter(canvas, scene, false)(frame, undefined, wholeArea(frame.grid));
  const pen = canvas.getContext('2d')!;
  pen.globalCompositeOperation = 'destination-over';
  const color = scene.color('board');
  probes.remove();
  const board = place.closest('.ga')?.querySelector('.ga-board') ?? place;
  const isWhole = await paintBackground(pen, theme, board);
  pen.fillStyle = color;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return { canvas, isWhole };
}

/** It fails with a `SecurityError` if the canvas holds an image whose server does not allow that. */
async function toPng(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not make a PNG of this size.');
  return new File([png], `${name}.png`, { type: png.type });
}

/** Whether the share sheet has opened. It may be refused, as in an iframe. */
async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

/** Whether this browser has a share sheet that takes pictures. */
export const canShare = (): boolean =>
  !!navigator.canShare?.({ files: [new File([], '.png', { type: 'image/png' })] });

/** Whether saving itself goes through the share sheet: on a phone it leads to the photos, and works in apps. */
export const savesBySharing = (): boolean => canShare() && isTouchScreen();

function tell(session: SessionBase, notice: string) {
  session.setNotice(notice);
  setTimeout(() => session.dropNotice(notice), NOTICE_MS);
}

/**
 * Hands a game's grid to the visitor as a PNG, or tells them why not. `place` is an element within
 * the game. The browser inside a phone's app may drop a download without a word, so on a touch
 * screen this then returns the picture's address, for the visitor to hold and save.
 */
export async function savePicture(
  session: SessionBase,
  place: Element,
  isShared: boolean,
): Promise<string | undefined> {
  const { art, theme } = session.settings();
  const { frame } = session.store.getState();
  try {
    await imagesReady(art, theme);
    const { canvas, isWhole } = await drawPicture(frame, art, theme, place);
    const file = await toPng(canvas, session.label('fileName'));
    if (!isWhole) tell(session, 'noBackground');
    if (isShared && (await share(file))) return;
    saveFile(file);
    // Such a browser cannot save a `blob:` address either.
    return isTouchScreen() ? canvas.toDataURL() : undefined;
  } catch (error) {
    tell(session, (error as Error).name === 'SecurityError' ? 'foreignImage' : 'saveFailed');
    session.report(error);
  }
}
