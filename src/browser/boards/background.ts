import { backgroundOf, cssColor } from '../../looks/looks.js';
import type { Theme } from '../../looks/theme.js';
import { setColors } from '../colorProbe.js';

const SIZES = { cover: 'cover', contain: 'contain', stretch: '100% 100%', repeat: 'auto' };

/** Gives a board its colour and the theme's background, which stays put while a camera moves. */
export function showBackground(board: HTMLElement, theme: Theme): void {
  const { gradient, image, fit = 'cover' } = backgroundOf(theme);
  setColors(board, {
    'background-color': cssColor('board'),
    // Escaped, so that no address can end the `url()` and go on as CSS.
    'background-image': image
      ? `url("${image.replace(/["\\\n\r\f]/g, encodeURIComponent)}")`
      : gradient,
  });
  if (!image) return;
  board.style.backgroundSize = SIZES[fit];
  board.style.backgroundPosition = 'center';
  board.style.backgroundRepeat = fit === 'repeat' ? 'repeat' : 'no-repeat';
}
