// The designs that this browser keeps: the visitor's own, and one for each link that they changed.
import { BLANK, type Design } from './design.js';
import { decode, encode } from './link.js';

/** A design, and the number that it is kept under. */
export interface Draft {
  number: number;
  design: Design;
}

/** The number of the visitor's own draft. */
export const OWN = 0;

const KEY = 'grid-arcade-playground';
const keyOf = (number: number) => (number === OWN ? KEY : `${KEY}-${number}`);

/** The numbers of the drafts that are kept. */
export function keptNumbers(): number[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY));
    return keys.map((key) => Number(key.slice(KEY.length + 1))).filter(Number.isInteger);
  } catch {
    return [];
  }
}

/** A draft as it was left, or a blank one. */
export function readDraft(number: number): Draft {
  try {
    return { number, design: decode(localStorage.getItem(keyOf(number)) ?? '') };
  } catch {
    return { number, design: BLANK };
  }
}

/** Keeps a draft for the next visit. A blank one is removed. */
export function writeDraft({ number, design }: Draft) {
  try {
    if (design === BLANK) localStorage.removeItem(keyOf(number));
    else localStorage.setItem(keyOf(number), encode(design));
  } catch {
    // Storage is full or forbidden. The address has the design all the same.
  }
}

/** The draft for a design in the address: the one that it is, as after a reload, or else a new one. */
export function draftFor(design: Design): Draft {
  const kept = keptNumbers();
  const same = kept.find((number) => encode(readDraft(number).design) === encode(design));
  const free = kept.includes(OWN) ? Math.max(...kept) + 1 : OWN;
  return { number: same ?? free, design };
}
