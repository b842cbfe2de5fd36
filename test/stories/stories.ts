import { composeStories, setProjectAnnotations } from '@storybook/react-vite';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, vi } from 'vitest';
import preview from '../../.storybook/preview.js';

setProjectAnnotations([
  { ...preview, render: (args, { component }) => createElement(component, args) },
]);

const files = Object.values(
  import.meta.glob('../../src/stories/**/*.stories.tsx', { eager: true }),
);

/**
 * Every story, with the Storybook's own decorators, controls and args. Those in plain HTML need the
 * built scripts, so the tests of the built Storybook play them.
 */
export const stories = files
  .flatMap((file) => Object.values(composeStories(file)))
  .filter(({ tags }) => !tags.includes('html'));

/** Long enough for a busy machine. Nothing waits for it unless it fails. */
export const PATIENT = { timeout: 20_000, interval: 10 };

let root;

/** The games on the page. */
export const games = () => [
  ...document.querySelectorAll<HTMLElement>('.ga:not(.ga-leaderboard, .ga-dashboard)'),
];

/** Renders a story until the test ends. Any error on the console or in a game's box fails the test. */
export async function show(id: string, args = {}) {
  const Story = stories.find((story) => story.id === id);
  await Story.load();
  const complaints = vi.spyOn(console, 'error');
  const host = document.body.appendChild(document.createElement('div'));
  root = createRoot(host);
  onTestFinished(() => {
    const errors = [...host.querySelectorAll('.ga-error')].map((box) => box.textContent);
    root.unmount();
    host.remove();
    localStorage.clear();
    history.replaceState(null, '', location.pathname + location.search);
    errors.push(...complaints.mock.calls.map(String));
    complaints.mockRestore();
    expect(errors, errors.join('\n')).toHaveLength(Story.tags.includes('shows-error') ? 1 : 0);
  });
  function update(changes) {
    args = { ...args, ...changes };
    // The Storybook turns a choice's name into its value, but a composed story does not.
    const props = Object.entries({ ...Story.args, ...args }).map(([name, value]) => [
      name,
      Story.argTypes[name]?.mapping?.[value] ?? value,
    ]);
    root.render(createElement(Story, Object.fromEntries(props)));
  }
  update({});
  const isPainted = (game) => game.querySelector('.ga-board, .ga-error');
  const isShown = Story.tags.includes('no-game')
    ? () => !!host.querySelector('.ga :is(table, form)')
    : () => games().length > 0 && games().every(isPainted);
  await expect.poll(isShown, PATIENT).toBe(true);
  return { host, update, argTypes: Story.argTypes };
}

/** Searches React's current tree for an element, and gives the session above it. */
function sessionAbove(element: HTMLElement, fiber, session?) {
  if (!fiber) return undefined;
  if (fiber.stateNode === element) return session;
  const own = fiber.memoizedProps?.session ?? session;
  return sessionAbove(element, fiber.child, own) ?? sessionAbove(element, fiber.sibling, session);
}

/** The session behind a game's element. Stories hand out no refs, so this asks React. */
export const sessionOf = (game: HTMLElement) => sessionAbove(game, root._internalRoot.current);

export const storeOf = (game: HTMLElement) => sessionOf(game).store;
