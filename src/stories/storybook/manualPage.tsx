import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps, MouseEvent } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** A heading's anchor as GitHub spells it, so that a link works in both places. */
const slugify = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

/** A new tab needs the `./` of a link to another page, but the router would read it as the server's root. */
function Link({ href = '', children }: ComponentProps<'a'>) {
  function onClick(event: MouseEvent) {
    if (!href.startsWith('./') || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    addons.getChannel().emit(NAVIGATE_URL, href.slice(2));
  }
  return (
    <AnchorMdx target="_parent" {...{ href, onClick }}>
      {children}
    </AnchorMdx>
  );
}

/** A docs page that shows a Markdown file. `images` has the built URL for each path in it. */
export function manualPage(markdown: string, images: Record<string, string>) {
  const img = ({ src = '', ...rest }: ComponentProps<'img'>) => <img {...rest} src={images[src]} />;
  const Table = (props: ComponentProps<'table'>) => (
    <div className="scrolls">
      <table {...props} />
    </div>
  );
  const overrides = { ...HeadersMdx, a: Link, code: CodeOrSourceMdx, img, table: Table };
  return () => <Markdown options={{ slugify, overrides }}>{markdown}</Markdown>;
}
