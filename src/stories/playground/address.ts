// A design in the address, after the `#` that no server sees.
import { addressWindow } from '../storybook/addressWindow.js';
import { BLANK, type Design } from './design.js';
import { decode, encode } from './link.js';

/** Safari allows a page 100 changes of its address in 30 seconds. */
const PACE_MS = 350;

/** The address of the playground with a design in it. */
export function linkTo(design: Design): string {
  const url = new URL(addressWindow().location.href);
  url.hash = design === BLANK ? '' : `design=${encode(design)}`;
  return url.href;
}

/** The design in the address, if there is one. It throws for a bad one. */
export function linkedDesign(): Design | undefined {
  // The Storybook may add its own `&globals=…`, and a sentence its full stop.
  const [, code] = /^#design=([\w-]*)/.exec(addressWindow().location.hash) ?? [];
  return code === undefined ? undefined : decode(code);
}

let writtenAt = -Infinity;

function write(design: Design) {
  const { history, location } = addressWindow();
  const link = linkTo(design);
  if (link === location.href) return;
  writtenAt = performance.now();
  history.replaceState(history.state, '', link);
}

/**
 * Puts a design in the address: at once if the pace allows, and again a moment later, when the
 * Storybook has made its own changes there. Returns what calls that off.
 */
export function writeAddress(design: Design): () => void {
  if (performance.now() - writtenAt > PACE_MS) write(design);
  const timer = setTimeout(write, PACE_MS, design);
  return () => clearTimeout(timer);
}
