import { MergeGame } from 'grid-arcade';
import { DIRECTIONS } from 'grid-arcade/engine';
import { kitPage } from '../kitPage.jsx';

/** The game with turns. Its pilot slides round and round, and begins again when it has lost. */
export default async function mount(root, props) {
  let moves = 0;
  const goRound = () => ({ pressed: [DIRECTIONS[moves++ % DIRECTIONS.length]] });
  const onGameOver = () => probe.game().restart();
  const page = kitPage(MergeGame, goRound, { preset: 'endless', onGameOver });
  const probe = await page(root, props);
  return { ...probe, ticks: () => moves };
}
