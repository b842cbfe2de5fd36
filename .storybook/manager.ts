import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { chromeThemes, systemScheme, type Scheme } from '../src/stories/storybook/schemes.ts';

addons.setConfig({
  theme: chromeThemes[systemScheme()],
  layout: { panelPosition: 'right', rightPanelWidth: 400 },
  sidebar: { showRoots: false },
  layoutCustomisations: {
    showPanel: ({ index, storyId }, shown) => !index?.[storyId]?.tags.includes('page') && shown,
  },
});

// The toolbar's switch turns the Storybook itself light or dark too.
addons.register('scheme', (api) => {
  const follow = ({ globals }: { globals: { scheme?: Scheme } }) =>
    api.setOptions({ theme: chromeThemes[globals.scheme ?? systemScheme()] });
  api.on(SET_GLOBALS, follow);
  api.on(GLOBALS_UPDATED, follow);
});
