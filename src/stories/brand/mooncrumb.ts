import type { Theme } from 'grid-arcade';
import { written } from '../code/written.js';

const urls = import.meta.glob<string>('./*.{svg,wav}', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** The URL of a file in this folder. "Show code" gives it the address that it would have on a site. */
export const file = (name: string) => written(urls[`./${name}`]!, `'/${name}'`);

/** What the games of Mooncrumb, an invented night bakery, have in common. */
export const mooncrumb = {
  logo: file('logo.svg'),
  background: file('night.svg'),
  font: 'Palatino, Georgia, serif',
  colors: {
    board: '#2b1d4a',
    panel: '#1d1438',
    accent: '#ffc65c',
    player: '#5fd6c3',
    wall: '#b9763a',
  },
} satisfies Theme;

/** What it sells, from the plainest up: enough for every puzzle. */
export const goods = [
  '🌾',
  '🥨',
  file('croissant.svg'),
  '🍓',
  file('doughnut.svg'),
  file('cupcake.svg'),
  '🎂',
  '☕',
];
