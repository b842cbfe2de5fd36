import { STORY_ARGS_UPDATED, STORY_PREPARED } from 'storybook/internal/core-events';
import type { StoryPreparedPayload } from 'storybook/internal/types';
import type { API } from 'storybook/manager-api';
import { IN_FORCE, type InForce } from '../src/stories/storybook/inForce.ts';

/**
 * Makes each control that is unset show the value in force. Only the panel's copy of the args gets
 * those values: as real args they would override the next preset, and fill the story's code.
 */
export function showValuesInForce(api: API) {
  let story: StoryPreparedPayload | undefined;
  let inForce: InForce | undefined;

  function show() {
    if (!story || story.id !== inForce?.storyId) return;
    const { values, defaults } = inForce;
    const filled = (args: object) => {
      const set = Object.entries(args).filter(([, value]) => value !== undefined);
      return { ...values, ...Object.fromEntries(set) };
    };
    const argTypes = Object.entries(story.argTypes).map(([name, argType]) => {
      const defaultValue = defaults[name] ?? argType.table?.defaultValue;
      return [name, { ...argType, table: { ...argType.table, defaultValue } }];
    });
    void api.updateStory(story.id, {
      args: filled(story.args),
      // The address holds what differs from these.
      initialArgs: filled(story.initialArgs),
      argTypes: Object.fromEntries(argTypes),
    });
  }

  api.on(STORY_PREPARED, (prepared: StoryPreparedPayload) => {
    // From the dev server, `args` arrives only once it differs from `initialArgs`.
    story = { ...prepared, args: prepared.args ?? prepared.initialArgs };
    show();
  });
  api.on(STORY_ARGS_UPDATED, ({ storyId, args }) => {
    if (story && story.id === storyId) story = { ...story, args };
    show();
  });
  api.on(IN_FORCE, (message: InForce) => {
    inForce = message;
    show();
  });
}
