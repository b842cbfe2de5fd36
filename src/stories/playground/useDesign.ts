import { useEffect, useState } from 'react';
import { addressWindow } from '../storybook/addressWindow.js';
import { linkedDesign, readDraft, writeAddress, writeDraft } from './address.js';
import type { Design } from './design.js';

const MAX_UNDO = 200;

interface History {
  past: Design[];
  design: Design;
  future: Design[];
  /** What made the last change, such as a stroke or a slider. Its next change joins that one. */
  gesture?: unknown;
  /** Whether the visitor has changed anything. Merely opening a link leaves their draft alone. */
  isEdited?: boolean;
  /** Why the link in the address could not be opened. */
  refusal?: string;
}

/** Changes some parts of the design. Changes in a row with the same `gesture` are undone as one. */
export type Change = (edit: (design: Design) => Partial<Design>, gesture?: unknown) => void;

function moveOn(history: History, design: Design, gesture?: unknown): History {
  if (JSON.stringify(design) === JSON.stringify(history.design)) return history;
  const joins = gesture !== undefined && gesture === history.gesture;
  const past = joins ? history.past : [...history.past, history.design].slice(-MAX_UNDO);
  return { past, design, future: [], gesture, isEdited: true };
}

/** Opens the link in the address. What the visitor had before is one undo away. */
function openLink(history: History): History {
  try {
    const linked = linkedDesign();
    return linked ? { ...moveOn(history, linked), isEdited: false } : history;
  } catch (error) {
    return { ...history, refusal: (error as Error).message };
  }
}

function undone(history: History): History {
  const { past, design, future } = history;
  const last = past.at(-1);
  if (!last) return history;
  return { past: past.slice(0, -1), design: last, future: [design, ...future], isEdited: true };
}

function redone(history: History): History {
  const [next, ...future] = history.future;
  if (!next) return history;
  return { past: [...history.past, history.design], design: next, future, isEdited: true };
}

/** The playground's design, with undo and redo. It follows the address, and the address follows it. */
export function useDesign() {
  const [history, setHistory] = useState(() =>
    openLink({ past: [], design: readDraft(), future: [] }),
  );
  const { design, isEdited, refusal } = history;

  // After every render, because one also follows when the toolbar has rewritten the address.
  useEffect(() => (refusal ? undefined : writeAddress(design)));

  useEffect(() => {
    if (isEdited) writeDraft(design);
  }, [design, isEdited]);

  useEffect(() => {
    const onHashChange = () => setHistory(openLink);
    addressWindow().addEventListener('hashchange', onHashChange);
    return () => addressWindow().removeEventListener('hashchange', onHashChange);
  }, []);

  const change: Change = (edit, gesture) =>
    setHistory((old) => moveOn(old, { ...old.design, ...edit(old.design) }, gesture));

  return {
    design,
    refusal,
    change,
    replace: (next: Design) => setHistory((old) => moveOn(old, next)),
    undo: history.past.length ? () => setHistory(undone) : undefined,
    redo: history.future.length ? () => setHistory(redone) : undefined,
  };
}
