/** The shared strings that only the runtime shows, and so brings with it. */
export const laterEnglish = {
  playing: 'Playing',
  paused: 'Paused',
  newGame: 'New game',
  again: 'Play again',
  againHint: '',
  lost: 'Game over',
  won: 'You win!',
  draw: 'Draw',
  winner: 'Player {player} wins!',
  newBest: 'New best!',
  mute: 'Mute',
  unmute: 'Unmute',
  stopDemo: 'Stop demo',
  playDemo: 'Play demo',
  failed: 'Could not start',
};
