/**
 * A long row of values as a copy-on-write tree. A write copies only the chunks on its path, so
 * old versions stay valid, and two versions are compared by skipping the chunks that they share.
 * `shift` is the number of index bits that lie below a chunk: 0 for a leaf.
 */
export interface Chunk {
  /** How many values below this chunk are not 0. */
  used: number;
  slots: (Chunk | Value)[];
}

/** What a leaf holds: anything that `===` compares by value. */
export type Value = number | string;

const BITS = 5;
const WIDTH = 1 << BITS;

const slotOf = (index: number, shift: number) => (index >> shift) & (WIDTH - 1);
const usedIn = (slot: Chunk | Value) => (typeof slot === 'object' ? slot.used : Number(slot !== 0));

/** The `shift` of a root that holds `size` values. */
export const shiftFor = (size: number): number =>
  size > WIDTH ? BITS + shiftFor(size / WIDTH) : 0;

const emptyChunks = /* @__PURE__ */ new Map<number, Chunk>();

/** A tree of zeros: one chunk a level, which all grids share since a write copies it first. */
export function emptyChunk(shift: number): Chunk {
  if (!emptyChunks.has(shift)) {
    const slot = shift ? emptyChunk(shift - BITS) : 0;
    emptyChunks.set(shift, { used: 0, slots: Array.from({ length: WIDTH }, () => slot) });
  }
  return emptyChunks.get(shift)!;
}

/** The value at an index. */
export function read(chunk: Chunk, shift: number, index: number): Value {
  for (; shift; shift -= BITS) chunk = chunk.slots[slotOf(index, shift)] as Chunk;
  return chunk.slots[slotOf(index, 0)] as Value;
}

/** Sets a value and returns the new root. Chunks still shared with `base` are copied, others reused. */
export function write(
  chunk: Chunk,
  base: Chunk,
  shift: number,
  index: number,
  value: Value,
): Chunk {
  if (chunk === base) chunk = { used: chunk.used, slots: chunk.slots.slice() };
  const slot = slotOf(index, shift);
  const old = chunk.slots[slot]!;
  chunk.used -= usedIn(old);
  const next = shift
    ? write(old as Chunk, base.slots[slot] as Chunk, shift - BITS, index, value)
    : value;
  chunk.slots[slot] = next;
  chunk.used += usedIn(next);
  return chunk;
}

/** How many zeros stand before `index`. */
export function zerosBefore(chunk: Chunk, shift: number, index: number): number {
  let zeros = index;
  for (; shift >= 0; shift -= BITS) {
    const slot = slotOf(index, shift);
    for (let i = 0; i < slot; i++) zeros -= usedIn(chunk.slots[i]!);
    chunk = chunk.slots[slot] as Chunk;
  }
  return zeros;
}

/** The index of the zero that has `n` zeros before it. */
export function nthZero(chunk: Chunk, shift: number, n: number): number {
  for (let slot = 0; ; slot++) {
    const child = chunk.slots[slot]!;
    const zeros = (1 << shift) - usedIn(child);
    if (n < zeros) return (slot << shift) + (shift && nthZero(child as Chunk, shift - BITS, n));
    n -= zeros;
  }
}

/** Visits, in order, each index whose value differs between two trees. */
export function diff(a: Chunk, b: Chunk, shift: number, visit: (index: number) => void, first = 0) {
  if (!a.used && !b.used) return;
  for (let slot = 0; slot < WIDTH; slot++) {
    if (a.slots[slot] === b.slots[slot]) continue;
    const index = first + (slot << shift);
    if (shift) diff(a.slots[slot] as Chunk, b.slots[slot] as Chunk, shift - BITS, visit, index);
    else visit(index);
  }
}
