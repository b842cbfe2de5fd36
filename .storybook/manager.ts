import { GLOBALS_UPDATED, SET_GLOBALS, STORY_PREPARED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { chromeThemes, systemScheme, type Scheme } from '../src/stories/storybook/schemes.ts';
import { makeRoom, sizes } from './room.ts';
import { showValuesInForce } from './valuesInForce.ts';

const inSentenceCase = (name: string) =>
  name.replace(/ [A-Z][a-z]+\b/g, (word) => word.toLowerCase());

addons.setConfig({
  theme: chromeThemes[systemScheme()],
  layout: sizes(),
  sidebar: { showRoots: false, renderLabel: ({ name }) => inSentenceCase(name) },
  layoutCustomisations: {
    showPanel: ({ index, storyId }, shown) => !index?.[storyId]?.tags.includes('page') && shown,
  },
});

addons.register('room', makeRoom);
addons.register('values-in-force', showValuesInForce);

// The toolbar's switch turns the Storybook itself light or dark too.
addons.register('scheme', (api) => {
  const follow = ({ globals }: { globals: { scheme?: Scheme } }) =>
    api.setOptions({ theme: chromeThemes[globals.scheme ?? systemScheme()] });
  api.on(SET_GLOBALS, follow);
  api.on(GLOBALS_UPDATED, follow);
});

// A story without controls would leave the panel blank, so it opens on its code.
addons.register('code-first', (api) => {
  let hadControls = true;
  api.on(STORY_PREPARED, ({ parameters }) => {
    const hasControls = !parameters.controls?.disable;
    if (hasControls === hadControls) return;
    api.setSelectedPanel(hasControls ? 'addon-controls' : 'storybook/docs/panel');
    hadControls = hasControls;
  });
});
