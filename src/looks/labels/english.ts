/** The strings that every game shares. */
export const english = {
  title: 'Game',
  instructions: 'Use the arrow keys and Space.',
  touchInstructions: 'Swipe or tap.',
  help: 'Space starts, P pauses, Tab leaves.',
  play: 'Play',
  waiting: 'Loading…',
  failed: 'Could not start',
  retry: 'Try again',

  playing: 'Playing',
  score: 'Score {score}',
  playerScore: 'P{player}: {score}',
  best: 'Best {best}',
  refused: 'You cannot turn back',
  mute: 'Mute',
  unmute: 'Unmute',
  stopDemo: 'Stop demo',
  playDemo: 'Play demo',

  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  newGame: 'New game',

  lost: 'Game over',
  won: 'You win!',
  draw: 'Draw',
  winner: 'Player {player} wins!',
  newBest: 'New best!',
  again: 'Play again',
  againHint: '',
};
