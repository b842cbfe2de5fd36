'use client';
import { useSyncExternalStore } from 'react';
import { listen } from '../../browser/listen.js';

const query = () => window.matchMedia?.('(prefers-reduced-motion: reduce)');
const subscribe = (change: () => void) => listen(query(), { change });

/** Whether the visitor has asked for less motion. */
export const useReducedMotion = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => !!query()?.matches,
    () => false,
  );
