import type { Meta, StoryObj } from '@storybook/react-vite';
import { planeArt, Replay, snakeArt } from 'grid-arcade';
import { plane, planePilot, snake, snakePilot } from 'grid-arcade/engine';
import { written } from '../code/written.js';
import { record } from './record.js';

/** `<Replay>` plays a recorded game, from its JSON or from a share code that fits in a link. */
export default { title: 'Replays/Watching', component: Replay, tags: ['props'] } satisfies Meta;

const snakeCode = record(snake, { preset: 'arcade', seed: 7 }, snakePilot(), 800);
const planeCode = record(plane, { seed: 7 }, planePilot(), 1200);

/** Space plays and pauses, Left and Right step, Page Up and Page Down jump. */
export const Snake: StoryObj = { args: { game: snake, art: snakeArt, replay: snakeCode } };

/** Twenty seconds of the pilot's flying, which start by themselves. */
export const Plane: StoryObj = {
  args: { game: plane, art: planeArt, replay: planeCode, autoStart: true },
};

/** A replay that cannot be read says why, in its own box. */
export const CutShort: StoryObj = {
  tags: ['shows-error'],
  args: { game: snake, replay: snakeCode.slice(0, 20), onError: written(() => {}, '() => {}') },
};
