import type { Game } from 'grid-arcade/engine';
import { exportsLike, LANGUAGES } from '../code/exports.js';
import { pilotOf, snakePilots } from '../code/pilots.js';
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

/** A game's own pilot, or else one that suits any game. */
function pilotChoices(game: Game) {
  const own = pilotOf(game);
  if (own) return { attract: { [`${game.id}Pilot`]: own }, pilots: { 'plays alone': [own] } };
  return { attract: { 'goes right': rightward }, pilots: { 'goes right': [rightward] } };
}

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
    waves: {
      'one formation': [{ squads: [{ count: 9, formation: 'vee' }] }],
      'one boss': [{ squads: [{ kind: 'kraken' }] }],
    },
  },
};

/** Named values to pick from, for a prop that is tiresome or impossible to type into a control. */
export function choicesFor(game: Game, prop: string): Record<string, unknown> | undefined {
  return { ...shared, ...pilotChoices(game), ...byGame[game.id] }[prop as 'theme'];
}
