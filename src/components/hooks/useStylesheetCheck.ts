'use client';
import { useEffect } from 'react';

declare const process: { env: { NODE_ENV?: string } };

let warned = false;

/** Says once, in development, that the stylesheet is missing. */
export function useStylesheetCheck(root: HTMLElement | null): void {
  useEffect(() => {
    // Without a width there is no layout to spoil, as in a site's jsdom tests.
    if (process.env.NODE_ENV === 'production' || warned || !root?.offsetWidth) return;
    if (getComputedStyle(root).getPropertyValue('--_bar')) return;
    warned = true;
    console.warn("grid-arcade has no styles. Add: import 'grid-arcade/styles.css';");
  }, [root]);
}
