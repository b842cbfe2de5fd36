import type { Preview } from '@storybook/react-vite';
import 'grid-arcade/styles.css';
import { lazy } from 'react';
import { describeProps, nameChoices } from '../src/stories/storybook/argTypes.js';
import '../src/stories/storybook/page.css';
import { preferredScheme } from '../src/stories/storybook/schemes.js';
import { codeOf, withCodePanel } from '../src/stories/storybook/showCode.js';
import { withPage } from '../src/stories/storybook/withPage.js';
import { withValuesInForce } from '../src/stories/storybook/withValuesInForce.js';

// The gallery should not wait for the code of the docs pages.
const docs = () => import('../src/stories/storybook/DocsShell.js');

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withPage, withCodePanel, withValuesInForce],
  argTypesEnhancers: [describeProps],
  argsEnhancers: [nameChoices],
  initialGlobals: { scheme: preferredScheme() },
  globalTypes: {
    scheme: {
      description: 'A light or a dark page',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    docs: {
      container: lazy(async () => ({ default: (await docs()).DocsShell })),
      page: lazy(async () => ({ default: (await docs()).Overview })),
      codePanel: true,
      source: { type: 'code', language: 'tsx', transform: codeOf },
    },
    options: {
      // prettier-ignore
      storySort: {
        order: [
          'Get started', ['Gallery', 'Playground', 'Install', 'Put a game on a page', 'Brand it', 'Run a campaign', 'Props'],
          'Snake', ['Presets', 'Modes', 'Levels', 'Guide'],
          'Plane', ['Presets', 'Modes', 'Guide'],
          'Drop', ['Presets', 'Guide'],
          'Flyer', ['Presets', 'Guide'],
          'Match', ['Presets', 'Guide'],
          'Memory', ['Presets', 'Guide'],
          'Merge', ['Presets', 'Guide'],
          'Doodle', ['Presets', 'Guide'],
          'Themes', ['A brand', ['Snake', 'Plane', 'Doodle'], 'Built in', 'On the plane', 'Your own', 'Sound and language', 'Guide', 'Languages'],
          'Phones', ['Size and view', 'Guide'],
          'Controls', ['Keys and touch', 'Against the pilot', 'Guide', 'Pilots guide', 'Accessibility'],
          'Recipes', ['Live', 'Guide'],
          'Contests', ['Leaderboard', 'Ghosts', 'Dashboard', 'Guide', 'Dashboard guide'],
          'Replays', ['Watching', 'Saving', 'Guide', 'Saving guide'],
          'Any site', ['Script tag', 'Guide', '*'],
          'Your own game', ['Examples', 'Guide'],
          'Reference', ['*', 'Contributing', 'Changelog'],
        ],
      },
    },
  },
};

export default preview;
