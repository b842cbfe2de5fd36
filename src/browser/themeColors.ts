import type { Stop } from '../session/lifetime.js';
import { inSrgb, isLight, probeColor } from './colorProbe.js';
import { palettes } from '../looks/palettes.js';
import type { Theme } from '../looks/theme.js';

/**
 * Puts a theme's colours on the root, and the light or the dark palette for the rest. Without a
 * fixed board colour in the theme, light text around the game means a dark page, however a site toggles it.
 */
export function attachThemeColors(root: HTMLElement, theme: Theme): Stop {
  const own: Record<string, string | undefined> = { ...theme.colors, font: theme.font };
  const board = own.board?.includes('light-dark') ? undefined : own.board;
  const names = Object.keys({ ...palettes.dark, ...own });

  function follow() {
    const scheme = isLight(probe) === !board ? 'dark' : 'light';
    const palette: typeof own = { ...palettes[scheme] };
    root.dataset.scheme = scheme;
    // Set through the CSSOM, which a strict content security policy allows.
    for (const name of names) {
      root.style.setProperty(`--_${name}`, own[name] ?? palette[name] ?? '');
    }
  }

  const probe = probeColor(root, inSrgb(board ?? 'currentColor'), follow);
  follow();
  return () => {
    probe.remove();
    for (const name of names) root.style.removeProperty(`--_${name}`);
  };
}
