/** The strings that every game shares, as far as a server renders them. */
export const english = {
  title: 'Game',
  instructions: 'Use the arrow keys and Space.',
  touchInstructions: 'Swipe or tap.',
  help: 'Space starts, P pauses, Tab leaves.',
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  score: 'Score {score}',
  playerScore: 'P{player}: {score}',
  best: 'Best {best}',
  waiting: 'Loading…',
  retry: 'Try again',
};
