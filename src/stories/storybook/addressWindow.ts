/** The window whose address the visitor sees: the Storybook around a story, or else the story's own. */
export const addressWindow = (): Window =>
  frameElement?.id === 'storybook-preview-iframe' ? parent : window;
