import { create } from 'storybook/theming/create';

/** A light or a dark page. */
export type Scheme = 'light' | 'dark';

/** The scheme that the visitor's system asks for. */
export const systemScheme = (): Scheme =>
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';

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
