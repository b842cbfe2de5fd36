import type { Preview } from '@storybook/react-vite';
import 'grid-arcade/styles.css';

export default { parameters: { layout: 'padded' } } satisfies Preview;
