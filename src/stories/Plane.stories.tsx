import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlaneGame } from 'grid-arcade';
import { planePilot } from 'grid-arcade/engine';

const PARCEL = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 16 16">
    <rect x="1" y="3" width="14" height="11" rx="1.5" fill="#c98a45" stroke="#5b3a17"/>
    <path d="M6.5 3h3v5L8 7 6.5 8z" fill="#fbe9c8"/>
  </svg>`,
)}`;

const meta = {
  title: 'Games/Plane',
  component: PlaneGame,
  args: { cellSize: 20 },
  argTypes: {
    preset: { control: 'inline-radio', options: ['arcade', 'console', 'laser'] },
    renderer: { control: 'inline-radio', options: ['canvas', 'dom'] },
    difficulty: { control: 'inline-radio', options: ['easy', 'normal', 'hard'] },
    trigger: { control: 'inline-radio', options: ['hold', 'auto', 'press'] },
    lives: { control: { type: 'number', min: 0, max: 99 } },
    goal: { control: { type: 'number', min: 0 } },
    sound: { control: 'boolean' },
  },
} satisfies Meta<typeof PlaneGame>;

export default meta;

type Story = StoryObj<typeof meta>;

/** Waves, bosses and power-ups. Fly with the arrow keys or WASD and hold Space, or drag. */
export const Arcade: Story = { args: { sound: true } };

/** The same game as elements. */
export const ArcadeOnDom: Story = { args: { renderer: 'dom' } };

/** One enemy, one bullet, and no way to lose. */
export const Console: Story = { args: { preset: 'console' } };

export const ConsoleOnDom: Story = { args: { preset: 'console', renderer: 'dom' } };

/** As Console, but a press lights the whole column. */
export const Laser: Story = { args: { preset: 'laser' } };

export const LaserOnDom: Story = { args: { preset: 'laser', renderer: 'dom' } };

/** Slower and weaker enemies, and a gun that fires by itself. */
export const Easy: Story = { args: { difficulty: 'easy', trigger: 'auto' } };

export const Hard: Story = { args: { difficulty: 'hard' } };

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

/** `planePilot()` plays behind the ready screen until a visitor starts. */
export const AttractMode: Story = { args: { attract: planePilot() } };
