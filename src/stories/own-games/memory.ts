import type { Art, Look } from 'grid-arcade';
import { CELL, decimal, defineGame, integer, refuse } from 'grid-arcade/engine';
import type { ContextOf, KindsOf, Point } from 'grid-arcade/engine';

/** One tile a face. A brand replaces them with `theme={{ tiles: { face1: '/logo.png' } }}`. */
const FACES = {
  face1: 'A',
  face2: 'B',
  face3: 'C',
  face4: 'D',
  face5: 'E',
  face6: 'F',
  face7: 'G',
  face8: 'H',
  face9: 'I',
  face10: 'J',
};
/** How long two cards that differ stay up, unless the player is quicker. */
const LOOK_MS = 900;

type Face = keyof typeof FACES;
type Kinds = KindsOf<typeof memory>;
type Card = Point & { face: Face };

export const memory = defineGame({
  id: 'memory',
  turns: true,
  taps: true,
  actions: {},
  tiles: { ...FACES, back: '?', found: '*' },
  events: ['flip', 'match', 'miss', 'win'],
  options: { columns: integer(4, 2, 10), rows: integer(4, 1, 10), tickMs: decimal(500, 50, 5000) },
  resolve(options) {
    const [cards, most] = [options.columns * options.rows, 2 * Object.keys(FACES).length];
    if (cards % 2 || cards > most) refuse('columns × rows', cards, `even, and at most ${most}`);
    return options;
  },
  init({ grid, random, options: { columns, rows } }) {
    const faces = (Object.keys(FACES) as Face[]).slice(0, (columns * rows) / 2);
    const pile = [...faces, ...faces];
    const deck = [...pile].flatMap(() => pile.splice(random(pile.length), 1));
    deck.forEach((_, n) => grid.set(n % columns, Math.floor(n / columns), 'back'));
    const [up, found]: [Card[], Card[]] = [[], []];
    return { deck, up, found, tries: 0, misses: 0, score: 0 };
  },
  step(state, context) {
    const { input, grid, emit } = context;
    if (state.up.length === 2) for (const { x, y } of state.up.splice(0)) grid.set(x, y, 'back');
    if (!input.tap || grid.get(input.tap.x, input.tap.y) !== 'back') return;
    const { x, y } = input.tap;
    const face = state.deck[y * grid.columns + x]!;
    grid.set(x, y, face);
    state.up.push({ x, y, face });
    if (state.up.length === 2) compare(state, context);
    else emit('flip');
  },
  status: ({ deck, up, found, tries, score }) => ({
    scores: [score],
    outcome: found.length === deck.length ? 'won' : undefined,
    // Asks for the tick on which the two cards turn back.
    tickMs: up.length === 2 ? LOOK_MS : undefined,
    stats: { tries },
  }),
  sprites: ({ found }) =>
    found.map(({ x, y }, id) => ({ id, tile: 'found', x: x * CELL, y: y * CELL })),
});

/** A pair is worth less for each miss since the last one. */
function compare(state: Kinds['state'], { emit }: ContextOf<Kinds>) {
  const [first, second] = state.up as [Card, Card];
  state.tries++;
  if (first.face !== second.face) {
    state.misses++;
    emit('miss');
    return;
  }
  const points = Math.max(100 - 20 * state.misses, 20);
  state.score += points;
  state.misses = 0;
  state.found.push(...state.up.splice(0));
  emit('match', { x: (second.x + 0.5) * CELL, y: (second.y + 0.5) * CELL, points });
  if (state.found.length === state.deck.length) emit('win');
}

const CARD = { inset: 5, radius: 14 };
const face = (fill: string, path: string): Look => ({
  ...CARD,
  fill: '#fffaf0',
  shapes: [{ path, fill, stroke: fill, width: 5 }],
});

export const memoryArt: Art<Kinds> = {
  theme: { colors: { board: '#232a52' } },
  tiles: {
    back: {
      ...CARD,
      fill: '#5661e0',
      shapes: [
        {
          path: 'M22 15H78Q85 15 85 22V78Q85 85 78 85H22Q15 85 15 78V22Q15 15 22 15Z',
          stroke: '#8f98ff',
          width: 2,
        },
        { path: 'M50 30Q53 47 70 50Q53 53 50 70Q47 53 30 50Q47 47 50 30Z', fill: '#ffe08a' },
      ],
    },
    face1: face('#e5384f', 'M50 73C18 52 24 29 38 29Q47 29 50 39Q53 29 62 29C76 29 82 52 50 73Z'),
    face2: face('#e39a00', 'M50 25l7 18 19 1-15 12 5 18-16-10-16 10 5-18-15-12 19-1z'),
    face3: face('#7a4fd6', 'M50 26A24 24 0 1 0 73 58A21 21 0 0 1 50 26Z'),
    face4: face('#1c8fe0', 'M50 24Q68 46 68 57A18 18 0 0 1 32 57Q32 46 50 24Z'),
    face5: face('#2c9c4b', 'M50 24L64 44H57L70 64H52V75H48V64H30L43 44H36Z'),
    face6: face('#f06a1d', 'M57 24L33 54H48L43 76L67 45H52Z'),
    face7: face('#0e9f9a', 'M37 31H63L75 45L50 73L25 45Z'),
    face8: face('#d63fa1', 'M30 69L25 35L40 48L50 29L60 48L75 35L70 69Z'),
    face9: face('#8a5a36', 'M50 26L75 50H68V73H57V56H43V73H32V50H25Z'),
    face10: face('#55688f', 'M34 66a10 10 0 0 1 0-20a16 16 0 0 1 31-2a11 11 0 0 1 1 22z'),
    found: {
      shapes: [
        { path: 'M81 19h.1', stroke: '#2c9c4b', width: 17 },
        { path: 'M77 19l3 3 5-6', stroke: '#fff', width: 2.5 },
      ],
    },
  },
  text: { found: { text: '', fill: 'transparent', outline: 'text' } },
  effects: { match: { color: '#ffd23f', size: 1.4 } },
  labels: {
    title: 'Memory',
    instructions: 'Find the pairs. Click a card, or choose one with the arrows and Space.',
    touchInstructions: 'Tap two cards to find a pair.',
    tries: 'Tries {value}',
    back: 'Face down',
    found: 'Found',
    face1: 'Heart',
    face2: 'Star',
    face3: 'Moon',
    face4: 'Drop',
    face5: 'Tree',
    face6: 'Bolt',
    face7: 'Gem',
    face8: 'Crown',
    face9: 'House',
    face10: 'Cloud',
  },
};
