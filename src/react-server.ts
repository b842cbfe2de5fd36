// What a server component imports as `grid-arcade`: all the same names, with components that load lazily.
export * from './index.js';
export {
  Announcer,
  Board,
  ContestDashboard,
  DoodleGame,
  DropGame,
  FlyerGame,
  Game,
  GameRoot,
  Leaderboard,
  MatchGame,
  MemoryGame,
  MergeGame,
  PlaneGame,
  Replay,
  Score,
  Screens,
  SnakeGame,
  TouchPad,
} from './components/lazy.js';

const needsClient = (hook: string) => () => {
  throw new Error(`${hook} cannot run in a server component. Begin its file with 'use client'.`);
};

export const useContest = needsClient('useContest');
export const useGame = needsClient('useGame');
export const useGameLoop = needsClient('useGameLoop');
export const useGameState = needsClient('useGameState');
export const useGameStore = needsClient('useGameStore');
