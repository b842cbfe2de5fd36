import type { Decorator, StoryContext } from '@storybook/react-vite';
import { useLayoutEffect, type ReactNode } from 'react';
import type { Scheme } from './schemes.js';

/** Turns the page light or dark, as a site would. The games follow by themselves. */
export function usePageScheme(scheme: Scheme) {
  useLayoutEffect(() => {
    document.documentElement.dataset.scheme = scheme;
  }, [scheme]);
}

const withCodeSpans = (text: string) =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

function Page({ context, children }: { context: StoryContext; children: ReactNode }) {
  const { globals, parameters, viewMode, tags } = context;
  const caption = viewMode === 'story' && parameters.docs?.description?.story;
  usePageScheme(globals.scheme);
  return (
    <div className={tags.includes('page') ? 'page' : 'page one-game'}>
      {parameters.css && <style>{parameters.css}</style>}
      {children}
      {caption && <p className="caption">{withCodeSpans(caption)}</p>}
    </div>
  );
}

/** Puts a story on a page, above its doc comment and with the stylesheet in `parameters.css`. */
export const withPage: Decorator = (Story, context) => (
  <Page context={context}>
    <Story />
  </Page>
);
