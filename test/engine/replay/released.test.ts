import { readdirSync, readFileSync } from 'node:fs';
import * as engine from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { coins } from '../../fixtures/released/coins.js';

const { createGameStore, createTimeline, resumeReplay, toText, verifyReplay } = engine;

const folder = new URL('../../fixtures/released/', import.meta.url);
const files = readdirSync(folder).filter((file) => file.endsWith('.json'));

function cellsOf({ grid }) {
  const cells = [];
  grid.forEach((x, y) => cells.push(`${x},${y},${grid.get(x, y)}`));
  return cells.join(' ');
}

describe.each(files)('%s from release 0.1.0', (file) => {
  const kept = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  const { props, ticks, scores, board, cells } = kept;
  const game = { ...engine, coins }[kept.game];
  const { seed } = JSON.parse(kept.replay);

  test.each(['replay', 'shareCode'])('its %s can be verified, watched and resumed', (form) => {
    const verdict = verifyReplay(kept[form], { game, options: { ...props, seed } });
    expect(verdict).toMatchObject({ ok: true, ticks, scores });

    const store = createGameStore(game);
    resumeReplay(store, kept[form]);
    const watched = createTimeline(kept[form], { game }).frameAt(Infinity);
    for (const frame of [watched, store.getState().frame]) {
      expect(frame).toMatchObject({ tick: ticks, status: { scores } });
      expect(toText(frame)).toBe(board.join('\n'));
      if (cells) expect(cellsOf(frame)).toBe(cells);
    }
  });
});
