/** A value for some of a board's cells. */
export interface Table<Value> {
  get(cell: number): Value | undefined;
  set(cell: number, value: Value): void;
}

/** Up to this many cells, a list with a place for each is faster than a map. */
export const SMALL_BOARD = 16_384;

class ListTable<Value> implements Table<Value> {
  private readonly values: Value[];

  constructor(size: number) {
    this.values = new Array(size);
  }

  get(cell: number): Value | undefined {
    return this.values[cell];
  }

  set(cell: number, value: Value): void {
    this.values[cell] = value;
  }
}

/** An empty table for a board of `size` cells. On a large board it costs only what it holds. */
export const emptyTable = <Value>(size: number): Table<Value> =>
  size > SMALL_BOARD ? new Map() : new ListTable(size);
