import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import * as engine from 'grid-arcade/engine';

/** A level is the board as text. Paint your own in the playground. */
const meta = {
  title: 'Snake/Levels',
  component: SnakeGame,
  // A level sets its own size.
  parameters: { controls: { exclude: ['columns', 'rows'] } },
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** A level is text: `#` wall, `@` head, `o` body, `*` food, `x` poison, two equal digits a portal. */
export const OwnLevel: Story = {
  args: {
    level: `
      ##############
      #............#
      #.oo@......*.#
      #............#
      #..1..##..1..#
      #.....##.....#
      #............#
      #..x.........#
      #............#
      ##############
    `,
  },
};

/** Four rooms, for one player or two. The `level` control has all the built-in levels. */
export const Rooms: Story = { args: { level: engine.roomsLevel } };

/** Two islands that only portals join. */
export const Islands: Story = { args: { level: engine.islandsLevel } };
