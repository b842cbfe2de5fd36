'use client';

/** Icons, as lines in a box of 24 × 24. */
export const PAUSE = 'M8 5v14M16 5v14';
export const PLAY = 'M8 5v14l11-7z';

/** A round button that shows an icon. `path` is drawn as lines in a box of 24 × 24. */
export function IconButton({
  name,
  path,
  onClick,
}: {
  name: string;
  path: string;
  onClick(): void;
}) {
  return (
    <button type="button" className="ga-icon" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={path} />
      </svg>
    </button>
  );
}
