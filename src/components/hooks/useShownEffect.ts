'use client';
import { useEffect, useLayoutEffect } from 'react';

/**
 * An effect for as long as a component is shown: Suspense ends only the layout effects of what it
 * hides. React 18 warns of those on a server, where neither kind runs.
 */
export const useShownEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
