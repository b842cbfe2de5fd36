import { create } from 'storybook/theming/create';

/** A light or a dark page. */
export type Scheme = 'light' | 'dark';

const KEY = 'grid-arcade-scheme';

/** The scheme that the visitor last chose in the toolbar, or else the one that their system asks for. */
export function preferredScheme(): Scheme {
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen === 'light' || chosen === 'dark') return chosen;
  } catch {
    // Storage is forbidden.
  }
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

/** Keeps the toolbar's choice for the next visit. */
export function keepScheme(scheme: Scheme) {
  try {
    localStorage.setItem(KEY, scheme);
  } catch {
    // Storage is full or forbidden.
  }
}

const brand = { brandTitle: 'grid-arcade', brandUrl: './', brandTarget: '_self' };

/** The look of the Storybook's own sidebar, panels and docs. */
export const chromeThemes = {
  light: create({ ...brand, base: 'light', colorSecondary: '#2f62e0' }),
  dark: create({
    ...brand,
    base: 'dark',
    appBg: '#0b1119',
    appContentBg: '#101823',
    appPreviewBg: '#101823',
    barBg: '#101823',
    appHoverBg: '#1a2533',
    textColor: '#e3eaf3',
  }),
};
