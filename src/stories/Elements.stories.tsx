import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';

export default {
  title: 'Any site/Script tag',
  tags: ['html', '!autodocs'],
  parameters: { controls: { disable: true }, actions: { disable: true } },
} satisfies Meta;

/** Runs some HTML as a page would, with its scripts. */
function PlainHtml({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    host.current?.replaceChildren(document.createRange().createContextualFragment(html));
  }, [html]);
  return <div ref={host} className="plain-html" />;
}

const storyOf = (html: string): StoryObj => ({
  render: () => <PlainHtml html={html} />,
  parameters: { docs: { source: { code: html.trim(), language: 'html' } } },
});

/** One script and one tag, with no React and no build. Each prop is an attribute. */
export const Snake: StoryObj = {
  ...storyOf(`
<script src="grid-arcade/dist/standalone/snake.js"></script>
<arcade-snake level="orchard" theme="paper" attract storage-key="blog"></arcade-snake>
`),
};

/** Each game has a script of its own. `::part` and `--ga-*` restyle it. */
export const Plane: StoryObj = {
  ...storyOf(`
<script src="grid-arcade/dist/standalone/plane.js"></script>
<style>
  arcade-plane::part(title) { font-style: italic; }
</style>
<arcade-plane theme="pixel" difficulty="easy" attract></arcade-plane>
`),
};

/** The doodle comes with its tools. */
export const Doodle: StoryObj = {
  ...storyOf(`
<script src="grid-arcade/dist/standalone/doodle.js"></script>
<arcade-doodle columns="24" rows="24" cell-size="22" theme="paper"></arcade-doodle>
`),
};

/** Screens are slots, and callbacks are events. Eat three apples to see both. */
export const SlotsAndEvents: StoryObj = {
  ...storyOf(`
<script src="grid-arcade/dist/standalone/snake.js"></script>
<arcade-snake columns="12" rows="12" tick-ms="180" goal="3">
  <div slot="won">
    <p>You won in <output></output> moves. Your code is APPLE3.</p>
    <button data-verb="restart">Again</button>
  </div>
</arcade-snake>
<script>
  document.querySelector('arcade-snake').addEventListener('gameover', ({ target }) => {
    target.querySelector('output').value = target.getState().frame.tick;
  });
</script>
`),
};
