import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps } from 'react';

/** A heading's anchor as GitHub spells it, so that a link works in both places. */
const slugify = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

/** A docs page that shows a Markdown file. `images` has the built URL for each path in it. */
export function manualPage(markdown: string, images: Record<string, string>) {
  const img = ({ src = '', ...rest }: ComponentProps<'img'>) => <img {...rest} src={images[src]} />;
  const Table = (props: ComponentProps<'table'>) => (
    <div className="scrolls">
      <table {...props} />
    </div>
  );
  const overrides = { ...HeadersMdx, a: AnchorMdx, code: CodeOrSourceMdx, img, table: Table };
  return () => <Markdown options={{ slugify, overrides }}>{markdown}</Markdown>;
}
