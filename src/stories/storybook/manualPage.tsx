import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import { useEffect, type ComponentProps, type MouseEvent } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { addressWindow } from './addressWindow.js';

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

/** Tells each cell its column's heading, for a phone, where a table has no columns. */
function nameCells(table: HTMLTableElement | null) {
  for (const cell of table?.querySelectorAll('td') ?? []) {
    cell.dataset.heading = table?.rows[0]?.cells[cell.cellIndex]?.textContent.trim() ?? '';
  }
}

const Table = (props: ComponentProps<'table'>) => (
  <div className="scrolls">
    <table {...props} ref={nameCells} />
  </div>
);

/**
 * Code blocks and images arrive late, and push down the section that a link has asked for. This
 * keeps it at the top until the reader moves. Returns what stops it.
 */
function holdLinkedSection() {
  const [id = ''] = addressWindow().location.hash.slice(1).split('&');
  const resizes = new ResizeObserver(() => document.getElementById(id)?.scrollIntoView());
  resizes.observe(document.body);
  const listeners = new AbortController();
  function stop() {
    resizes.disconnect();
    listeners.abort();
  }
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, stop, { signal: listeners.signal, passive: true });
  }
  return stop;
}

/** A docs page that shows a Markdown file. `images` has the built URL for each path in it. */
export function manualPage(markdown: string, images: Record<string, string>) {
  const img = ({ src = '', ...rest }: ComponentProps<'img'>) => <img {...rest} src={images[src]} />;
  const overrides = { ...HeadersMdx, a: Link, code: CodeOrSourceMdx, img, table: Table };
  return function ManualPage() {
    useEffect(holdLinkedSection, []);
    return <Markdown options={{ slugify, overrides }}>{markdown}</Markdown>;
  };
}
