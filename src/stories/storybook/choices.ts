import type { Game } from 'grid-arcade/engine';
import { exportsLike, LANGUAGES } from '../code/exports.js';
import { ace, snakePilots } from '../code/pilots.js';
import { written } from '../code/written.js';

const { easy, medium, hard } = snakePilots;

const shared = {
  theme: exportsLike(/Theme$/),
  labels: LANGUAGES,
  controls: {
    'on-screen pad': { pad: true },
    'pad on touch screens': { pad: 'touch' },
    'step mode': { stepMode: true },
    'page-wide keys': { scope: 'page' },
  },
  screens: { 'own words': { ready: 'Press Space to begin.', over: 'Press Space for another go.' } },
  view: { auto: 'auto', whole: 'whole', 'close-up': { columns: 10, rows: 10 } },
  getSeed: {
    'the same all day': written(() => new Date().toDateString(), '() => new Date().toDateString()'),
  },
  storage: { sessionStorage: written(sessionStorage, 'sessionStorage') },
};

const rightward = written(() => ({ pressed: ['right'] }), "() => ({ pressed: ['right'] })");
const anyGame = { attract: { 'goes right': rightward }, pilots: { 'goes right': [rightward] } };

const byGame: Record<string, object> = {
  snake: {
    level: exportsLike(/Level$/),
    attract: snakePilots,
    pilots: {
      'plays alone': [hard],
      'easy rival': [null, easy],
      'medium rival': [null, medium],
      'hard rival': [null, hard],
    },
  },
  plane: {
    attract: { planePilot: ace },
    pilots: { 'plays alone': [ace] },
    waves: {
      'one formation': [{ squads: [{ count: 9, formation: 'vee' }] }],
      'one boss': [{ squads: [{ kind: 'kraken' }] }],
    },
  },
};

/** Named values to pick from, for a prop that is tiresome or impossible to type into a control. */
export function choicesFor(game: Game, prop: string): Record<string, unknown> | undefined {
  return { ...shared, ...(byGame[game.id] ?? anyGame) }[prop as 'theme'];
}
