import type { HTMLAttributes } from 'react';

/** What every part takes: `className`, `style` and the other attributes of its element. */
export type PartProps = HTMLAttributes<HTMLDivElement>;

/** A part's own classes, and then the site's. */
export const classNames = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');
