import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../../src/engine/core/grid.js';

type Tile = 'a' | 'b';
type Cell = { tile: Tile; links: number } | undefined;

const writes = fc.array(fc.tuple(fc.nat(), fc.constantFrom('a', 'b', 'b', undefined), fc.nat(15)), {
  maxLength: 80,
  size: 'max',
});
const side = fc.integer({ min: 1, max: 40 });

/** Checks each version of a grid, once all are made, against a plain array of cells. */
function forAllVersions(check: (versions: { grid: Grid<Tile>; model: Cell[] }[]) => void) {
  const property = fc.property(
    side,
    side,
    fc.array(writes, { maxLength: 4 }),
    (columns, rows, drafts) => {
      const empty = Array.from({ length: columns * rows }, (): Cell => undefined);
      const versions = [{ grid: Grid.empty<Tile>(columns, rows, ['a', 'b']), model: empty }];
      for (const draft of drafts) {
        const grid = versions.at(-1)!.grid.edit();
        const model = [...versions.at(-1)!.model];
        for (const [place, tile, links] of draft) {
          const index = place % model.length;
          grid.set(index % columns, Math.floor(index / columns), tile, links);
          model[index] = tile && { tile, links };
        }
        versions.push({ grid: grid.seal(), model });
      }
      check(versions);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 60 });
}

const cellsOf = ({ columns, rows }: Grid<Tile>) =>
  Array.from({ length: columns * rows }, (_, i) => ({
    x: i % columns,
    y: Math.floor(i / columns),
  }));

test('every version keeps its tiles, links and count of free cells', () => {
  forAllVersions((versions) => {
    for (const { grid, model } of versions) {
      const read = cellsOf(grid).map(({ x, y }) => [grid.get(x, y), grid.links(x, y)]);
      expect(read).toEqual(model.map((cell) => [cell?.tile, cell?.links ?? 0]));
      expect(grid.free).toBe(model.filter((cell) => !cell).length);
    }
  });
});

test.each([0, 1, 3])(
  'pickFree takes the k-th free cell in row-major order, margin %i',
  (margin) => {
    forAllVersions((versions) => {
      const { grid, model } = versions.at(-1)!;
      const inside = (n: number, size: number) => n >= margin && n < size - margin;
      const free = cellsOf(grid).filter(
        ({ x, y }, i) => !model[i] && inside(x, grid.columns) && inside(y, grid.rows),
      );
      expect(free.map((_, k) => grid.pickFree(() => k, margin))).toEqual(free);
      expect(grid.pickFree((count) => count - 1, margin)).toEqual(free.at(-1));
    });
  },
);

test('forEachChange visits what differs between any two versions, in order', () => {
  forAllVersions((versions) => {
    for (const a of versions) {
      for (const b of versions) {
        const visited: object[] = [];
        a.grid.forEachChange(b.grid, (x, y) => visited.push({ x, y }));
        const differs = (_: unknown, i: number) =>
          a.model[i]?.tile !== b.model[i]?.tile || a.model[i]?.links !== b.model[i]?.links;
        expect(visited).toEqual(cellsOf(a.grid).filter(differs));
      }
    }
  });
});

test('the largest board reaches its last cell', () => {
  const grid = Grid.empty(1000, 1000, ['a']).edit();
  grid.set(999, 999, 'a');
  expect(grid.pickFree((count) => count - 1)).toEqual({ x: 998, y: 999 });
});

test('reads off the board are empty, and bad writes are refused', () => {
  const grid = Grid.empty<string>(3, 2, ['a']).edit();
  grid.set(0, 1, 'a');
  expect([grid.get(3, 0), grid.get(-3, 2), grid.get(0.5, 1)].filter(Boolean)).toEqual([]);
  expect(() => grid.set(3, 0, 'a')).toThrow('(3, 0) is off the 3×2 board');
  expect(() => grid.set(0, 0, 'z')).toThrow('must be one of "a", but is "z"');
  expect(() => grid.seal().set(0, 0, 'a')).toThrow('A frame cannot be changed');
});
