'use client';

/** A small icon beside a word, drawn as lines in a box of 24 × 24. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg className="ga-glyph" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
