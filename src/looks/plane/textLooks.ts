import type { Color, Look } from '../theme.js';
import { playerLooks } from './playerLooks.js';
import { signLooks } from './signLooks.js';

/** A character that hides nothing behind it. */
const glyph = (text: string, color: Color): Look => ({ text, color, fill: undefined });

/** What no single character can show keeps its shapes. */
const drawn = (look: Look): Look => ({ ...look, text: undefined, fill: undefined });

/** The arcade's tiles under a theme of text, where one `@` for every enemy would say too little. */
export const textLooks = {
  ghost: { color: 'player' },
  bubble: drawn(playerLooks.bubble),
  spark: glyph('·', 'light'),
  scout: glyph('Y', 'bonus'),
  dart: glyph('V', 'enemy'),
  gunner: glyph('T', 'magic'),
  spinner: glyph('X', 'bonus'),
  tank: glyph('M', 'enemy'),
  carrier: glyph('<Ø>', 'enemy'),
  kraken: glyph('}Θ{', 'magic'),
  fortress: glyph('[Ξ]', 'rival'),
  orb: glyph('O', 'enemy'),
  bolt: glyph('O', 'bonus'),
  ray: drawn(signLooks.ray),
  lane: drawn(signLooks.lane),
  alert: glyph('!', 'bonus'),
  charge: glyph('!', 'light'),
  spread: { fill: 'player', color: 'board' },
  laser: { fill: 'player', color: 'board' },
  shield: { fill: 'player', color: 'board' },
  bomb: { fill: 'player', color: 'board' },
  life: { fill: 'player', color: 'board' },
};
