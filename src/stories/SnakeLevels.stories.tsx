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

/** An open hall with pillars to weave between. */
export const Pillars: Story = { args: { level: engine.pillarsLevel } };

/** Four yards and a ring road. */
export const Crossroads: Story = { args: { level: engine.crossroadsLevel } };

/** Four rooms. Like every built-in level, it also serves two players. */
export const Rooms: Story = { args: { level: engine.roomsLevel, players: 2 } };

/** Two arms that wind in to the first food. */
export const Spiral: Story = { args: { level: engine.spiralLevel } };

/** Two islands that only portals join. */
export const Islands: Story = { args: { level: engine.islandsLevel } };

/** Rows of trees, with plenty of food and some poison. */
export const Orchard: Story = { args: { level: engine.orchardLevel } };

/** One winding road, with a portal from its end to its start. */
export const Switchback: Story = { args: { level: engine.switchbackLevel } };
