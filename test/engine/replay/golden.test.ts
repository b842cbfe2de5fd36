import { readdirSync, readFileSync } from 'node:fs';
import * as engine from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { presets } from './play.js';

const folder = new URL('../../fixtures/replays/', import.meta.url);
const files = readdirSync(folder);

test('every preset has a golden replay (node scripts/record-replays.js adds one)', () => {
  expect(presets.length).toBeGreaterThan(0);
  expect(
    presets.filter(({ name }) => !files.includes(`${name}.json`)).map(({ name }) => name),
  ).toEqual([]);
});

// A failure here means that replays which sites have stored now score otherwise. Mend the rules,
// not the fixture: new behaviour goes behind an option whose default is the old behaviour.
test.each(files)('%s still gives its scores, ticks and final board', (file) => {
  const { replay, board, scores, outcome } = JSON.parse(
    readFileSync(new URL(file, folder), 'utf8'),
  );
  const { game } = presets.find(({ game }) => game.id === replay.game);
  const last = engine.createTimeline(replay, { game }).frameAt(Infinity);
  expect(engine.toText(last)).toBe(board.join('\n'));
  expect(
    engine.verifyReplay(replay, { game, options: { ...last.options, seed: replay.seed } }),
  ).toMatchObject({ ok: true, scores, outcome, ticks: replay.ticks });
});
