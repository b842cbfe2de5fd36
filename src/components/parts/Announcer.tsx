'use client';
import { forwardRef, useEffect, useImperativeHandle, useRef } from 'react';
import { attachAnnouncements } from '../../browser/announcements.js';
import { useShared } from '../context.js';
import { classNames, type PartProps } from './part.js';

/** Tells screen readers the phase and the score, and in step mode what lies ahead. It shows nothing. */
export const Announcer = /* @__PURE__ */ forwardRef<HTMLDivElement, Omit<PartProps, 'children'>>(
  function Announcer({ className, ...attributes }, ref) {
    const { session } = useShared();
    const region = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => region.current!, []);
    useEffect(() => attachAnnouncements(region.current!, session), [session]);
    return (
      <div
        role="status"
        aria-live="polite"
        {...attributes}
        ref={region}
        className={classNames('ga-spoken', className)}
      />
    );
  },
);
