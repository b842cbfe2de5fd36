import { useEffect, useState } from 'react';
import { linkTo } from './address.js';
import { BLANK } from './design.js';
import { MAX_CODE } from './link.js';
import type { useDesign } from './useDesign.js';

/** Undo and redo, also by their usual keys, a fresh start, and a link to the design. */
export function Toolbar({ design, replace, undo, redo }: ReturnType<typeof useDesign>) {
  const [last, setLast] = useState({ design, note: '' });

  useEffect(() => {
    function onKeyDown({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent) {
      // A text field and the doodle each have an undo of their own.
      const isTaken = (target as Element).closest('textarea, [type="text"], [data-game="doodle"]');
      if (isTaken || !(ctrlKey || metaKey)) return;
      if (key.toLowerCase() === 'z') (shiftKey ? redo : undo)?.();
      if (key === 'y') redo?.();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);

  async function copyLink() {
    const link = linkTo(design);
    const say = (note: string) => setLast({ design, note });
    if (link.length > MAX_CODE) return say('This is too much for a link. Remove an image.');
    try {
      await navigator.clipboard.writeText(link);
      say('Link copied.');
    } catch {
      say("Copy the link from your browser's address bar.");
    }
  }

  return (
    <div className="toolbar">
      <button type="button" disabled={!undo} onClick={undo}>
        Undo
      </button>
      <button type="button" disabled={!redo} onClick={redo}>
        Redo
      </button>
      <button type="button" onClick={() => replace(BLANK)}>
        Start over
      </button>
      <button type="button" onClick={copyLink}>
        Copy link
      </button>
      <span role="status">{last.design === design && last.note}</span>
    </div>
  );
}
