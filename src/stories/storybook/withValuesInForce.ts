import type { Decorator, StoryContext } from '@storybook/react-vite';
import { addons } from 'storybook/preview-api';
import { exportOf } from '../code/exports.js';
import { defaultCell, gameOf } from './argTypes.js';
import { IN_FORCE, type InForce } from './inForce.js';
import { defaultsOf } from './ruleControls.js';

function inForce({ id, component, args, argTypes }: StoryContext): InForce | undefined {
  const name = exportOf(component)?.name;
  const game = name && gameOf(name, args);
  if (!game) return;
  const rules = Object.entries(defaultsOf(game, args)).filter(([rule]) => argTypes[rule]);
  const [preset] = Object.keys(game.presets ?? {});
  const settings = Object.entries({ preset, renderer: 'canvas', speed: 1, fullscreen: 'button' });
  const shown = [...settings, ...rules].filter(
    ([prop]) => argTypes[prop] && !argTypes[prop].mapping,
  );
  return {
    storyId: id,
    values: Object.fromEntries(shown),
    defaults: Object.fromEntries(rules.map(([rule, value]) => [rule, defaultCell(value)])),
  };
}

/** Tells the Controls panel the values of the preset and the level that a story has now. */
export const withValuesInForce: Decorator = (story, context) => {
  const message = context.viewMode === 'story' && inForce(context);
  if (message) addons.getChannel().emit(IN_FORCE, message);
  return story();
};
