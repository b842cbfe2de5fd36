import type { Pilot } from '../../core/frame.js';
import { checkFields, oneOf } from '../../core/options.js';
import { drawBelow, RANDOM_STRIDE } from '../../core/random.js';
import type { Card, MemoryKinds } from './memory.js';

/** The time between two cards, and on how many tries in a hundred it recalls a card that it has seen. */
const SKILLS = { hard: { thinkMs: 650, recall: 100 }, easy: { thinkMs: 900, recall: 50 } };

/** A pilot for Memory, which knows only the cards that it has seen. `'easy'` forgets half of them. */
export function memoryPilot(options: { strength?: 'easy' | 'hard' } = {}): Pilot<MemoryKinds> {
  const { strength } = checkFields({ strength: oneOf('hard', 'easy') }, options, "memoryPilot's ");
  const { thinkMs, recall } = SKILLS[strength];
  return ({ state: { cards, up, sinceMs, tries }, random }) => {
    if (up.length === 2 || sinceMs < thinkMs) return {};
    const draw = (index: number, count: number) =>
      drawBelow(random + Math.imul(tries * 32 + index, RANDOM_STRIDE), count);
    const first = up.length ? cards[up[0]!] : undefined;
    const down = cards.filter((card) => !card.found && card !== first);
    const known = down.filter((card) => card.seen && draw(cards.indexOf(card), 100) < recall);
    const unknown = down.filter((card) => !known.includes(card));
    const twinOf = (card: Card) =>
      known.find((other) => other !== card && other.kind === card.kind);
    const sure = first ? twinOf(first) : known.find(twinOf);
    const { x, y } = sure ?? unknown[draw(30 + up.length, unknown.length)]!;
    return { tap: { x, y } };
  };
}
