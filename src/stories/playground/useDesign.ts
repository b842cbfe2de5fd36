import { useEffect, useState } from 'react';
import { addressWindow } from '../storybook/addressWindow.js';
import { linkedDesign, writeAddress } from './address.js';
import type { Design } from './design.js';
import { draftFor, OWN, readDraft, writeDraft, type Draft } from './drafts.js';

const MAX_UNDO = 200;

interface History {
  past: Draft[];
  draft: Draft;
  future: Draft[];
  /** What made the last change, such as a stroke or a slider. Its next change joins that one. */
  gesture?: unknown;
  /** Whether the visitor has changed anything. Merely opening a link stores nothing. */
  isEdited?: boolean;
  /** Why the link in the address could not be opened. */
  refusal?: string;
}

/** Changes some parts of the design. Changes in a row with the same `gesture` are undone as one. */
export type Change = (edit: (design: Design) => Partial<Design>, gesture?: unknown) => void;

function moveOn(history: History, draft: Draft, gesture?: unknown): History {
  if (JSON.stringify(draft) === JSON.stringify(history.draft)) return history;
  const joins = gesture !== undefined && gesture === history.gesture;
  const past = joins ? history.past : [...history.past, history.draft].slice(-MAX_UNDO);
  return { past, draft, future: [], gesture, isEdited: true };
}

/** Opens the link in the address. What the visitor had before is one undo away. */
function openLink(history: History): History {
  try {
    const linked = linkedDesign();
    return linked ? { ...moveOn(history, draftFor(linked)), isEdited: false } : history;
  } catch (error) {
    return { ...history, refusal: (error as Error).message };
  }
}

function undone(history: History): History {
  const { past, draft, future } = history;
  const last = past.at(-1);
  if (!last) return history;
  return { past: past.slice(0, -1), draft: last, future: [draft, ...future], isEdited: true };
}

function redone(history: History): History {
  const [next, ...future] = history.future;
  if (!next) return history;
  return { past: [...history.past, history.draft], draft: next, future, isEdited: true };
}

/** The playground's design, with undo and redo. It follows the address, and the address follows it. */
export function useDesign() {
  const [history, setHistory] = useState(() =>
    openLink({ past: [], draft: readDraft(OWN), future: [] }),
  );
  const { draft, isEdited, refusal } = history;
  const { design } = draft;

  // After every render, because one also follows when the toolbar has rewritten the address.
  useEffect(() => (refusal ? undefined : writeAddress(design)));

  useEffect(() => {
    if (isEdited) writeDraft(draft);
  }, [draft, isEdited]);

  useEffect(() => {
    const onHashChange = () => setHistory(openLink);
    addressWindow().addEventListener('hashchange', onHashChange);
    return () => addressWindow().removeEventListener('hashchange', onHashChange);
  }, []);

  const rework = (next: (design: Design) => Design, gesture?: unknown) =>
    setHistory((old) => moveOn(old, { ...old.draft, design: next(old.draft.design) }, gesture));
  const change: Change = (edit, gesture) => rework((old) => ({ ...old, ...edit(old) }), gesture);

  return {
    design,
    refusal,
    change,
    replace: (next: Design) => rework(() => next),
    draftNumber: draft.number,
    openDraft: (number: number) => setHistory((old) => moveOn(old, readDraft(number))),
    undo: history.past.length ? () => setHistory(undone) : undefined,
    redo: history.future.length ? () => setHistory(redone) : undefined,
  };
}
