import type { Meta, StoryObj } from '@storybook/react-vite';
import type { MouseEvent } from 'react';
import campaign from 'recipe:Campaign';
import hero from 'recipe:Hero';
import notFound from 'recipe:NotFound';
import ownLayout from 'recipe:OwnLayout';
import remote from 'recipe:RemoteControl';
import whileLoading from 'recipe:WhileLoading';

// These stories run the code blocks of docs/recipes.md.
export default {
  title: 'Recipes/Live',
  tags: ['!autodocs'],
  parameters: { controls: { disable: true }, actions: { disable: true } },
} satisfies Meta;

const storyOf = ({ Recipe, code }: typeof hero, props = {}): StoryObj => ({
  render: (args) => <Recipe {...props} {...args} />,
  parameters: { docs: { source: { code } } },
});

function openGalleryInstead(event: MouseEvent) {
  if (!(event.target instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  open('./', '_parent');
}

const slowReport = () =>
  new Promise((resolve) => setTimeout(resolve, 15_000, 'Sales are up by 12% this quarter.'));

/** The arrow keys work without a click on the game, and the link keeps its keys. */
export const NotFound: StoryObj = {
  ...storyOf(notFound),
  name: '404 page',
  // The recipe's home is `/`, and a Storybook may be served from anywhere else.
  decorators: (Story) => (
    <div onClick={openGalleryInstead}>
      <Story />
    </div>
  ),
  // A story is a page within a page, and only the one with focus gets keys.
  play: () => window.focus(),
};

/** This report takes fifteen seconds. It waits for a game that is under way. */
export const WhileSomethingLoads: StoryObj = { ...storyOf(whileLoading, { load: slowReport }) };

/** Collect five logos to see the coupon. */
export const BrandedCampaign: StoryObj = { ...storyOf(campaign) };

/** A pilot plays until a visitor takes over. */
export const HeroBanner: StoryObj = { ...storyOf(hero) };

/** The kit's parts in a layout of your own, with a part of your own among them. */
export const LayoutFromParts: StoryObj = { ...storyOf(ownLayout) };

/** Buttons outside the game drive it through its `ref`. */
export const ControlThroughTheRef: StoryObj = { ...storyOf(remote) };
