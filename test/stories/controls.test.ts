import { doodle, plane, snake } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import * as translations from '../../src/looks/translations/index.js';
import { games, PATIENT, show, stories, storeOf } from './stories.js';

const storyOf = (id) => stories.find((story) => story.id === id);

/** The values to try for a control: each choice, or both ends of its range. */
function valuesOf({ control, options }) {
  if (options) return options;
  if (control.type === 'range') return [control.min, control.max];
  return control.type === 'boolean' ? [true, false] : [];
}

describe.each([
  ['snake-presets--modern', snake],
  ['plane-presets--arcade', plane],
  ['doodle-presets--classic', doodle],
])('%s', (id, game) => {
  const argTypes = storyOf(id)?.argTypes ?? {};

  test('every prop has a description, a default, and a control or an action', () => {
    const expected = [...Object.keys(game.options), 'seed', 'theme', 'screens', 'onGameOver'];
    expect(Object.keys(argTypes)).toEqual(expect.arrayContaining(expected));
    const lacking = Object.values(argTypes).filter(
      ({ name, description, table, control }) =>
        !description || !table.defaultValue.summary || !(control || name.startsWith('on')),
    );
    // The plane's shotSpeed has no TSDoc to show.
    expect(lacking.map(({ name }) => name).filter((name) => name !== 'shotSpeed')).toEqual([]);
  });

  const settings = Object.values(argTypes).flatMap((argType) =>
    valuesOf(argType).map((value) => [argType.name, value]),
  );

  test.each(settings)('the control %s works at %s', async (name, value) => {
    await show(id, { [name]: value });
    const { options } = storeOf(games()[0]).getState().frame;
    if (name in options && !argTypes[name].mapping) expect(options[name]).toBe(value);
    else expect(games()[0].querySelector('.ga-board')).not.toBeNull();
  });
});

test("a control shows a preset's value as the default, and does not override it", async () => {
  const { args, argTypes } = storyOf('snake-presets--console');
  expect(argTypes.columns.table.defaultValue.summary).toBe('60');
  expect(Object.keys(args).filter((name) => name in snake.options)).toEqual([]);
  await show('snake-presets--console', { preset: 'easyx' });
  expect(storeOf(games()[0]).getState().frame.options).toMatchObject(snake.presets.easyx);
});

describe.each([snake, plane])('$id', ({ id, presets }) => {
  const names = Object.keys(presets);

  test.each(names)('the preset %s has a story, which plays on each board', async (name) => {
    const story = stories.find(
      (each) => each.id.startsWith(`${id}-presets`) && (each.args.preset ?? names[0]) === name,
    );
    const { update } = await show(story.id);
    const tiles = () => games()[0].querySelectorAll('.ga-board div[data-tile]').length;
    expect(games()[0].querySelector('.ga-board canvas')).not.toBeNull();
    const onCanvas = tiles();
    update({ renderer: 'dom' });
    await expect.poll(tiles, PATIENT).toBeGreaterThan(onCanvas);
  });
});

test('the controls begin with what most sites need, and end with the classic presets', () => {
  const all = Object.values(storyOf('snake-presets--modern').argTypes);
  const namesUnder = (heading) =>
    all.filter(({ table }) => table.category === heading).map(({ name }) => name);
  expect([...new Set(all.map(({ table }) => table.category))]).toEqual([
    undefined,
    'Rules',
    'More rules',
    'More settings',
    'Callbacks',
    'Classic presets and fine tuning',
  ]);
  expect([namesUnder('Rules').length, namesUnder('More rules').length]).toEqual([9, 9]);
  expect(namesUnder('Classic presets and fine tuning')).toContain('fitLength');
});

test('the control for labels offers every translation', () => {
  const { options } = storyOf('themes-sound-and-language--translated').argTypes.labels;
  expect(options).toEqual(Object.keys(translations));
});
