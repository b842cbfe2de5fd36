'use client';

/** Icons, as lines in a box of 24 × 24. */
export const PAUSE = 'M8 5v14M16 5v14';
export const PLAY = 'M8 5v14l11-7z';
export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M5 12v9h14v-9';
export const UNDO = 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4';

interface Props {
  name: string;
  /** Drawn as lines in a box of 24 × 24. */
  path: string;
  /** For a button that is on or off. */
  isPressed?: boolean;
  /** It has nothing to do for now. It stays where it is, and can keep the focus. */
  isIdle?: boolean;
  onClick(): void;
}

/** A round button that shows an icon. */
export function IconButton({ name, path, isPressed, isIdle, onClick }: Props) {
  return (
    <button
      type="button"
      className="ga-icon"
      aria-label={name}
      title={name}
      aria-pressed={isPressed}
      aria-disabled={isIdle || undefined}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={path} />
      </svg>
    </button>
  );
}
