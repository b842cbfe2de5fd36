import type { Meta, StoryObj } from '@storybook/react-vite';
import { toCode } from '../code/toCode.js';
import { Gallery as Page } from './Gallery.js';

export default { title: 'Get started/Gallery', tags: ['page', '!autodocs'] } satisfies Meta;

export const Gallery: StoryObj = {
  render: () => <Page />,
  // The first page should not wait for axe. The tests run it.
  globals: { a11y: { manual: true } },
  parameters: { docs: { source: { code: toCode('SnakeGame', {}) } } },
};
