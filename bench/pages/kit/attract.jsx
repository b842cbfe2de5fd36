import { SnakeGame } from 'grid-arcade';
import { snakePilot } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { rendererFor } from '../render.js';

const IN_VIEW = { width: 280 };
const OUT_OF_VIEW = { ...IN_VIEW, position: 'relative', top: '300vh' };

export default function mount(root, { games, visible }) {
  const decisions = Array(games).fill(0);
  function counted(game) {
    const pilot = snakePilot();
    return (frame, player) => {
      decisions[game]++;
      return pilot(frame, player);
    };
  }

  root.style.cssText = 'display: grid; grid-template-columns: repeat(5, 300px)';
  rendererFor(root)(
    decisions.map((_, game) => (
      <div key={game} style={game < visible ? IN_VIEW : OUT_OF_VIEW}>
        <SnakeGame seed={game} attract={counted(game)} />
      </div>
    )),
  );
  return {
    ticks: () => decisions.reduce((sum, count) => sum + count),
    decisions: () => decisions,
  };
}
