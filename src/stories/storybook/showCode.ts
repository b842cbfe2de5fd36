import type { Decorator, StoryContext } from '@storybook/react-vite';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { exportOf } from '../code/exports.js';
import { toCode } from '../code/toCode.js';

/** What "Show code" shows: the story's own `source.code`, or else a module made from its args. */
export function codeOf(story: string, { component, args, argTypes, parameters }: StoryContext) {
  const name = exportOf(component)?.name;
  if (!name || parameters.docs.source.code) return parameters.docs.source.code ?? story;
  const props = Object.entries(args)
    .filter(([name]) => !argTypes[name]?.action)
    .map(([name, value]) => {
      const chosen = typeof value === 'string' && argTypes[name]?.mapping?.[value];
      return [name, chosen || value];
    });
  return toCode(name, Object.fromEntries(props), { css: parameters.css });
}

/** Keeps the Code panel in step with the controls. */
export const withCodePanel: Decorator = (story, context) => {
  // eslint-disable-next-line react-hooks/rules-of-hooks -- Storybook's own hook, for decorators
  useEffect(() => void emitTransformCode(context.parameters.docs.source.originalSource, context));
  return story();
};
