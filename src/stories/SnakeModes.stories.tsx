import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import * as engine from 'grid-arcade/engine';

const meta = { title: 'Snake/Modes', component: SnakeGame } satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Five foods are on the board at once. */
export const SeveralFoods: Story = { args: { foods: 5 } };

/** Each food adds four cells, and is worth ten points. */
export const Growth: Story = { args: { growth: 4, points: 10 } };

/** Each cell of growth adds a tenth of the first speed, down to 60 ms a move. */
export const RisingSpeed: Story = { args: { tickMs: 180, speedUp: 10, minTickMs: 60 } };

/** Every second food brings a star. It is worth less on each tick, and then it goes. */
export const TimedBonus: Story = { args: { bonusEvery: 2, bonusTicks: 40, bonusPoints: 20 } };

/** Poison takes three cells off the tail, and kills a snake that has no more than that. */
export const Poison: Story = { args: { poisons: 6, shrink: 3, length: 8 } };

/** A snake comes out beyond the other portal of the same colour. */
export const Portals: Story = { args: { portals: 2 } };

/** Each food raises a wall: never close ahead, and never so that it seals anything off. */
export const RisingWalls: Story = { args: { wallEvery: 1, clearance: 5 } };

/** Eat as much as you can in thirty seconds. */
export const TimeLimit: Story = { args: { timeLimit: 30, foods: 3 } };

/** Ten points win. */
export const Goal: Story = { args: { goal: 10 } };

/** Nothing kills: a blocked snake waits. */
export const Peaceful: Story = { args: { peaceful: true } };

/** The edges lead to the other side, and food keeps two cells away from them. */
export const WrappingEdges: Story = { args: { edges: 'wrap', foodMargin: 2 } };

/** The opposite direction swaps head and tail. */
export const Reversible: Story = { args: { reversible: true, length: 6 } };

/** A long start folds to fit, and `fitLength` cuts what is still too much. */
export const LongStart: Story = { args: { length: 500, fitLength: true, heading: 'up' } };

/** Two snakes on one keyboard. The survivor wins, and head-on is a draw. */
export const TwoPlayers: Story = { args: { players: 2 } };

/** Rising speed, a bonus, portals and rising walls together. */
export const ArcadePreset: Story = { args: { preset: 'arcade' } };

/** Peaceful, with wrapping edges and three foods. */
export const ZenPreset: Story = { args: { preset: 'zen' } };

/** Two players who grow fast. */
export const DuelPreset: Story = { args: { preset: 'duel' } };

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
export const PillarsLevel: Story = { args: { level: engine.pillarsLevel } };

/** Four yards and a ring road. */
export const CrossroadsLevel: Story = { args: { level: engine.crossroadsLevel } };

/** Four rooms. Like every built-in level, it also serves two players. */
export const RoomsLevel: Story = { args: { level: engine.roomsLevel, players: 2 } };

/** Two arms that wind in to the first food. */
export const SpiralLevel: Story = { args: { level: engine.spiralLevel } };

/** Two islands that only portals join. */
export const IslandsLevel: Story = { args: { level: engine.islandsLevel } };

/** Rows of trees, with plenty of food and some poison. */
export const OrchardLevel: Story = { args: { level: engine.orchardLevel } };

/** One winding road, with a portal from its end to its start. */
export const SwitchbackLevel: Story = { args: { level: engine.switchbackLevel } };
