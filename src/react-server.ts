// What a server component imports as `grid-arcade`: all the same names, with games that load lazily.
export * from './index.js';
export {
  DoodleGame,
  DropGame,
  FlyerGame,
  MatchGame,
  MemoryGame,
  MergeGame,
  PlaneGame,
  SnakeGame,
} from './components/games/lazy.js';
