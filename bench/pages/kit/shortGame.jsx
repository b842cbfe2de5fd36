import * as kit from 'grid-arcade';
import * as engine from 'grid-arcade/engine';
import { kitPage } from '../kitPage.jsx';
import { drawStamp } from '../swarm.js';

/** More than any of the games asks for. */
const ITEMS = 12;

/** A theme whose items are images with a side of so many pixels. */
function brandOf(pixels) {
  const image = (color) => drawStamp(pixels, color).toDataURL();
  const item = Array.from({ length: ITEMS }, (_, n) => image(`hsl(${(360 * n) / ITEMS} 70% 50%)`));
  return { tiles: { item } };
}

/** One of the five short games under its pilot, which begins again when it is over. */
export default async function mount(root, { id, pixels, ...props }) {
  const Component = kit[`${id[0].toUpperCase()}${id.slice(1)}Game`];
  let ticksBefore = 0;
  function onGameOver() {
    ticksBefore += probe.ticks();
    probe.game().restart();
  }
  const defaults = { width: 390, theme: pixels && brandOf(pixels), onGameOver };
  const probe = await kitPage(Component, engine[`${id}Pilot`]())(root, { ...defaults, ...props });
  return { ...probe, ticks: () => ticksBefore + probe.ticks() };
}
