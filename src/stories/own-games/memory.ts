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
  tiles: { ...FACES, back: '?', front: '_', found: '*' },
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
    grid.set(x, y, 'front');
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
  // Faces are sprites over blank cards, so that any picture in their place still has its card.
  sprites: ({ up, found }) => [
    ...[...found, ...up].map((card) => onCard(card, card.face, 15, 15, 70)),
    ...found.map((card) => onCard(card, 'found', 72, 10, 18)),
  ],
});

function onCard({ x, y }: Card, tile: Face | 'found', left: number, top: number, size: number) {
  const id = `${tile} ${x} ${y}`;
  return { id, tile, x: x * CELL + left, y: y * CELL + top, width: size, height: size };
}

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
  shapes: [{ path, fill, stroke: fill, width: 7 }],
});

export const memoryArt: Art<Kinds> = {
  theme: { colors: { board: '#232a52', panel: '#171c3a', player: '#5661e0' } },
  tiles: {
    back: {
      ...CARD,
      fill: 'player',
      shapes: [
        {
          path: 'M22 15H78Q85 15 85 22V78Q85 85 78 85H22Q15 85 15 78V22Q15 15 22 15Z',
          stroke: 'player 40% light',
          width: 2,
        },
        { path: 'M50 30Q53 47 70 50Q53 53 50 70Q47 53 30 50Q47 47 50 30Z', fill: 'light' },
      ],
    },
    front: { ...CARD, fill: '#fffaf0' },
    face1: face('#e5384f', 'M50 84C4 54 13 20 33 20Q46 20 50 34Q54 20 67 20C87 20 96 54 50 84Z'),
    face2: face('#e39a00', 'M50 14l10 26 27 1-21 17 7 26-23-14-23 14 7-26-21-17 27-1z'),
    face3: face('#7a4fd6', 'M50 16A34 34 0 1 0 83 61A30 30 0 0 1 50 16Z'),
    face4: face('#1c8fe0', 'M50 13Q76 44 76 60A26 26 0 0 1 24 60Q24 44 50 13Z'),
    face5: face('#2c9c4b', 'M50 13L70 41H60L79 70H53V86H47V70H21L40 41H30Z'),
    face6: face('#f06a1d', 'M60 13L26 56H47L40 87L74 43H53Z'),
    face7: face('#0e9f9a', 'M31 23H69L86 43L50 83L14 43Z'),
    face8: face('#d63fa1', 'M21 77L14 29L36 47L50 20L64 47L86 29L79 77Z'),
    face9: face('#8a5a36', 'M50 16L86 50H76V83H60V59H40V83H24V50H14Z'),
    face10: face('#55688f', 'M27 73a14 14 0 0 1 0-28a23 23 0 0 1 44-3a16 16 0 0 1 2 31z'),
    found: {
      fill: '#2c9c4b',
      radius: 50,
      shapes: [{ path: 'M28 52l16 16 28-34', stroke: '#fff', width: 13 }],
    },
  },
  text: { front: { text: '', outline: 'text' } },
  transitions: {
    back: 'flip',
    front: 'flip',
    ...Object.fromEntries(['found', ...Object.keys(FACES)].map((tile) => [tile, 'pop'])),
  },
  effects: { match: { color: '#ffd23f', size: 1.4 } },
  sounds: {
    flip: [{ wave: 'noise', from: 2400, to: 900, ms: 50, volume: 0.4 }],
    miss: [{ wave: 'sine', from: 260, to: 200, ms: 140, volume: 0.6 }],
    match: [660, 990].map((from, n) => ({ wave: 'triangle', from, ms: 140, delay: 80 * n })),
  },
  describeCell({ state: { up, found } }, { x, y }, label) {
    const card = [...up, ...found].find((card) => card.x === x && card.y === y);
    if (!card) return label('back');
    return found.includes(card) ? `${label(card.face)}, ${label('found')}` : label(card.face);
  },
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
