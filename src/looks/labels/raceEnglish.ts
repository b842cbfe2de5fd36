/** The strings that a ghost and a challenge link add to those of a game. */
export const raceEnglish = {
  raceGoal: 'Race the ghost, and beat {score}.',
  raceChallenge: '{name} challenges you: beat {score}.',
  raceUnranked: 'A race does not count for the contest.',
  raceWon: 'You beat the ghost’s {score}!',
  raceTied: 'You are level with the ghost.',
  raceLost: 'The ghost wins with {score}.',
  leaveRace: 'Leave the race',
  shareChallenge: 'Challenge a friend',
  challengeText: 'I scored {score}. Can you beat that?',
  linkCopied: 'Link copied',
  copyLink: 'Copy this link',
};
