/** The headings under which the controls list a game's rules, in their order. */
export const RULE_GROUPS = ['Rules', 'More rules', 'Classic presets and fine tuning'] as const;

/** For games with many rules: those that most sites need, and the next most. The rest is fine tuning. */
const RANKED: Record<string, [common: string[], more: string[]]> = {
  snake: [
    ['columns', 'rows', 'tickMs', 'goal', 'timeLimit', 'edges', 'foods', 'players', 'level'],
    [
      'length',
      'points',
      'growth',
      'speedUp',
      'bonusEvery',
      'poisons',
      'portals',
      'wallEvery',
      'peaceful',
    ],
  ],
  plane: [['difficulty', 'goal', 'lives', 'trigger', 'waves', 'columns', 'rows'], []],
};

/** The heading for one of a game's rules. */
export function groupOf(gameId: string, rule: string) {
  const lists = RANKED[gameId];
  if (!lists) return RULE_GROUPS[0];
  const rank = lists.findIndex((names) => names.includes(rule));
  return RULE_GROUPS.at(rank);
}
