'use client';
import { useShared } from '../session/context.js';

/** Tells screen readers the phase and the score, and in step mode what lies ahead. It shows nothing. */
export function Announcer() {
  const { runtime } = useShared();
  return runtime ? <runtime.Announcements /> : null;
}
