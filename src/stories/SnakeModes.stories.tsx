import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';

/** Every rule is a prop, and the rules combine freely. */
const meta = { title: 'Snake/Modes', component: SnakeGame } satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Five foods are on the board at once. */
export const SeveralFoods: Story = { args: { foods: 5 } };

/** Each food adds four cells, and is worth ten points. */
export const Growth: Story = { args: { growth: 4, points: 10 } };

/** Each cell of growth adds a tenth of the first speed, down to 60 ms a move. */
export const RisingSpeed: Story = { args: { tickMs: 180, speedUp: 10, minTickMs: 60 } };

/** Every second food brings a star. Its ring shows the time that it has left. */
export const TimedBonus: Story = { args: { bonusEvery: 2, bonusTicks: 40, bonusPoints: 20 } };

/** Poison takes three cells off the tail, and kills a snake that has no more than that. */
export const Poison: Story = { args: { poisons: 6, shrink: 3, length: 8 } };

/** A snake comes out beyond the other portal of the same colour. */
export const Portals: Story = { args: { portals: 2 } };

/** Each food raises a wall: never close ahead, and never so that it seals anything off. */
export const RisingWalls: Story = { args: { wallEvery: 1, clearance: 5 } };

/** Eat as much as you can in thirty seconds. */
export const TimeLimit: Story = { args: { timeLimit: 30, foods: 3 } };

/** Ten points win, and the bar shows how far you have come. */
export const Goal: Story = { args: { goal: 10 } };

/** Nothing kills: a blocked snake waits. */
export const Peaceful: Story = { args: { peaceful: true } };

/** The edges lead to the other side, and food keeps two cells away from them. */
export const WrappingEdges: Story = { args: { edges: 'wrap', foodMargin: 2 } };

/** The opposite direction swaps head and tail. */
export const Reversible: Story = { args: { reversible: true, length: 6 } };

/** A long start folds to fit, and `fitLength` cuts what is still too much. */
export const LongStart: Story = { args: { length: 500, fitLength: true, heading: 'up' } };
