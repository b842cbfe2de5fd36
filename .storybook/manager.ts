import {
  GLOBALS_UPDATED,
  SET_GLOBALS,
  STORY_PREPARED,
  UPDATE_GLOBALS,
} from 'storybook/internal/core-events';
import { SNIPPET_RENDERED } from 'storybook/internal/docs-tools';
import { addons } from 'storybook/manager-api';
import {
  chromeThemes,
  keepScheme,
  preferredScheme,
  type Scheme,
} from '../src/stories/storybook/schemes.ts';
import { makeRoom, sizes } from './room.ts';
import { showValuesInForce } from './valuesInForce.ts';

const inSentenceCase = (name: string) =>
  name.replace(/ [A-Z][a-z]+\b/g, (word) => word.toLowerCase());

addons.setConfig({
  theme: chromeThemes[preferredScheme()],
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
    api.setOptions({ theme: chromeThemes[globals.scheme ?? preferredScheme()] });
  api.on(SET_GLOBALS, follow);
  api.on(GLOBALS_UPDATED, follow);
  api.on(UPDATE_GLOBALS, ({ globals }) => globals.scheme && keepScheme(globals.scheme));
});

// A phone unmounts the Code panel when it is closed. The panel then forgets the code that it was
// sent, and falls back on the story's `originalSource`.
addons.register('keep-code', (api) => {
  api.on(SNIPPET_RENDERED, ({ id, source: originalSource }) => {
    const { parameters } = api.getData(id) as { parameters?: { docs?: { source?: object } } };
    const docs = { ...parameters?.docs, source: { ...parameters?.docs?.source, originalSource } };
    void api.updateStory(id, { parameters: { ...parameters, docs } });
  });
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
