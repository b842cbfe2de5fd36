'use client';
import { useEffect } from 'react';
import { inSrgb, isLight, probeColor } from './colorProbe.js';
import type { Theme } from './theme.js';

/**
 * Puts a theme's colours on the root, and picks the light or the dark set for the rest. Without a
 * fixed board colour in the theme, light text around the game means a dark page, however a site toggles it.
 */
export function useThemeColors(root: HTMLElement, theme: Theme): void {
  useEffect(() => {
    // Set through the CSSOM, which a strict content security policy allows.
    const properties = Object.entries({ ...theme.colors, font: theme.font });
    for (const [name, value] of properties) root.style.setProperty(`--_${name}`, value ?? '');
    const board = theme.colors?.board?.includes('light-dark') ? undefined : theme.colors?.board;
    const follow = () => (root.dataset.scheme = isLight(probe) === !board ? 'dark' : 'light');
    const probe = probeColor(root, inSrgb(board ?? 'currentColor'), follow);
    follow();
    return () => {
      probe.remove();
      for (const [name] of properties) root.style.removeProperty(`--_${name}`);
    };
  }, [root, theme]);
}
