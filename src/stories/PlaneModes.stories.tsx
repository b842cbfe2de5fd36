import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlaneGame } from 'grid-arcade';
import { ace } from './code/pilots.js';

const PARCEL = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 16 16">
    <rect x="1" y="3" width="14" height="11" rx="1.5" fill="#c98a45" stroke="#5b3a17"/>
    <path d="M6.5 3h3v5L8 7 6.5 8z" fill="#fbe9c8"/>
  </svg>`,
)}`;

/** Every rule is a prop, down to the waves and the numbers that tune each enemy. */
const meta = { title: 'Plane/Modes', component: PlaneGame } satisfies Meta<typeof PlaneGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Slower and weaker enemies, and a gun that fires by itself. `difficulty` also has `hard`. */
export const Easy: Story = { args: { difficulty: 'easy', trigger: 'auto' } };

/** Waves are data, and any squad can be drawn as an image. */
export const CustomWaves: Story = {
  args: {
    goal: 5000,
    waves: [
      { image: PARCEL, squads: [{ count: 7 }, { count: 5, formation: 'vee' }] },
      {
        squads: [
          { kind: 'gunner', count: 3 },
          { kind: 'dart', count: 10, formation: 'ring', entry: 'sides', image: PARCEL },
        ],
      },
      { squads: [{ kind: 'kraken' }] },
    ],
  },
};

/** The three bosses in a row, with more lives to meet them. */
export const Bosses: Story = {
  args: {
    lives: 5,
    waves: [
      { squads: [{ kind: 'carrier' }] },
      { squads: [{ kind: 'kraken' }] },
      { squads: [{ kind: 'fortress' }] },
    ],
  },
};

/** `planePilot()` flies until a visitor starts: by day on a light page, by night on a dark one. */
export const AttractMode: Story = { args: { attract: ace } };
