import { Game } from 'grid-arcade';
import { DIRECTIONS } from 'grid-arcade/engine';
import { merge, mergeArt } from '../../../src/stories/own-games/merge.ts';
import { kitPage } from '../kitPage.jsx';

/** The sample with turns. Its pilot slides round and round, and begins again when it has lost. */
export default async function mount(root, props) {
  let moves = 0;
  const goRound = () => ({ pressed: [DIRECTIONS[moves++ % DIRECTIONS.length]] });
  const onGameOver = () => probe.game().restart();
  const page = kitPage(Game, goRound, { game: merge, art: mergeArt, onGameOver });
  const probe = await page(root, props);
  return { ...probe, ticks: () => moves };
}
