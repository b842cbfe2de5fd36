/** The strings that `<Replay>` adds to those of a game. */
export const replayEnglish = {
  replay: 'Replay',
  replayHelp:
    'Space plays and pauses. Left and Right step, Page Up and Page Down jump, Home and End go to the ends.',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  seek: 'Position',
  position: '{time} of {total}, tick {tick}',
  clock: '{time} / {total}',
  playbackSpeed: 'Speed',
  times: '{speed}×',
};
