import type { Meta, StoryObj } from '@storybook/react-vite';
import { toCode } from '../code/toCode.js';
import { Playground as Page } from './Playground.js';

export default { title: 'Get started/Playground', tags: ['page', '!autodocs'] } satisfies Meta;

export const Playground: StoryObj = {
  render: () => <Page />,
  parameters: { docs: { source: { code: toCode('SnakeGame', {}) } } },
};
