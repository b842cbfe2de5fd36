'use client';
import { useState } from 'react';
import { urlOf } from '../../looks/looks.js';
import type { Theme } from '../../looks/theme.js';

/** A theme's logo. One that fails to load leaves no trace. */
export function Logo({ logo }: Pick<Theme, 'logo'>) {
  const [failed, setFailed] = useState<string>();
  const src = logo && urlOf(logo);
  if (!src || src === failed) return null;
  return <img className="ga-logo" src={src} alt="" onError={() => setFailed(src)} />;
}
