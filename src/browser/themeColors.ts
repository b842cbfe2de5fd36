import { isBright } from '../looks/colors.js';
import { backgroundOf } from '../looks/looks.js';
import { palettes } from '../looks/palettes.js';
import type { Theme, ThemeColor } from '../looks/theme.js';
import type { Stop } from '../session/lifetime.js';
import { probeColor, readProbe } from './colorProbe.js';

/**
 * Puts a theme's colours on the root, and the light or the dark palette for the rest. Which of the
 * two suits is up to the theme's board colour. If that is not fixed, or lets the page through,
 * light text around the game means a dark page, however a site toggles it.
 */
export function attachThemeColors(root: HTMLElement, theme: Theme): Stop {
  const board = backgroundOf(theme).color ?? theme.colors?.board;
  const own: Record<string, ThemeColor | undefined> = { ...theme.colors, board, font: theme.font };
  const names = Object.keys({ ...palettes.dark, ...own });
  const isFixed = typeof board === 'string' && !board.includes('light-dark');
  const boardProbe = probeColor(root, (isFixed && board) || 'transparent', follow);
  const textProbe = probeColor(root, 'currentColor', follow);

  function follow() {
    const paper = readProbe(boardProbe);
    const isLight = paper[3] > 0.5 ? isBright(paper) : !isBright(readProbe(textProbe));
    const scheme = isLight ? 'light' : 'dark';
    const palette: typeof own = { ...palettes[scheme] };
    const inScheme = (color?: ThemeColor) => (typeof color === 'object' ? color?.[scheme] : color);
    root.dataset.scheme = scheme;
    // Set through the CSSOM, which a strict content security policy allows.
    for (const name of names) {
      root.style.setProperty(`--_${name}`, inScheme(own[name]) ?? inScheme(palette[name]) ?? '');
    }
  }

  follow();
  return () => {
    boardProbe.remove();
    textProbe.remove();
    for (const name of names) root.style.removeProperty(`--_${name}`);
  };
}
