import type { Meta, StoryObj } from '@storybook/react-vite';
import { festiveTheme, paperTheme, pixelTheme, PlaneGame } from 'grid-arcade';
import { ace } from './code/pilots.js';

/** These themes have art of their own for the shooter. The `theme` control has the others. */
const meta = { title: 'Themes/On the plane', component: PlaneGame } satisfies Meta<
  typeof PlaneGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** A fir tree against gingerbread men, over a snowy village. */
export const Festive: Story = { args: { theme: festiveTheme, attract: ace } };

/** A paper plane over a page of doodles. */
export const Paper: Story = { args: { theme: paperTheme, attract: ace } };

/** Eight-bit invaders among the stars. */
export const Pixel: Story = { args: { theme: pixelTheme, attract: ace } };

/** `scenery` replaces the world with layers of your own, which pass at their own speeds. */
export const OwnScenery: Story = {
  args: {
    attract: ace,
    theme: {
      scenery: [
        {
          ground: '#dff0d0',
          shadows: 0.15,
          layers: [
            { looks: [{ fill: '#a9d6ee', radius: 50 }], width: 7, height: 4, count: 3 },
            { looks: [{ fill: '#9ccb86', radius: 50 }], width: 2, count: 30 },
            { looks: [{ fill: '#ffffffb0', radius: 50 }], width: 9, height: 4, count: 2, speed: 7 },
          ],
        },
      ],
      colors: { text: '#20262b', panel: '#fdfdfc', player: '#2f62e0', enemy: '#c9255f' },
    },
  },
};
