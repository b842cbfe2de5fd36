'use client';
// Next.js puts the client components of a layout or of `not-found.js` into every page below it.
// These stand in for the kit's there, so that only a page that shows one downloads it. All have a
// stand-in, since with webpack Next.js takes every client module of a package, used or not.
import { lazy, type ComponentType } from 'react';

/** With no `Suspense` of its own, so that the server waits for the component and sends it in its HTML. */
function lazily<Props extends object>(download: () => Promise<ComponentType<Props>>) {
  const Component = lazy(async () => ({ default: await download() }));
  return (props: Props) => <Component {...props} />;
}

export const DoodleGame = lazily(async () => (await import('./games/DoodleGame.js')).DoodleGame);
export const DropGame = lazily(async () => (await import('./games/DropGame.js')).DropGame);
export const FlyerGame = lazily(async () => (await import('./games/FlyerGame.js')).FlyerGame);
export const MatchGame = lazily(async () => (await import('./games/MatchGame.js')).MatchGame);
export const MemoryGame = lazily(async () => (await import('./games/MemoryGame.js')).MemoryGame);
export const MergeGame = lazily(async () => (await import('./games/MergeGame.js')).MergeGame);
export const PlaneGame = lazily(async () => (await import('./games/PlaneGame.js')).PlaneGame);
export const SnakeGame = lazily(async () => (await import('./games/SnakeGame.js')).SnakeGame);

export const Game = lazily(async () => (await import('./Game.js')).Game);
export const Announcer = lazily(async () => (await import('./parts/Announcer.js')).Announcer);
export const Board = lazily(async () => (await import('./parts/Board.js')).Board);
export const GameRoot = lazily(async () => (await import('./parts/GameRoot.js')).GameRoot);
export const Score = lazily(async () => (await import('./parts/Score.js')).Score);
export const Screens = lazily(async () => (await import('./parts/Screens.js')).Screens);
export const TouchPad = lazily(async () => (await import('./parts/TouchPad.js')).TouchPad);
export const Replay = lazily(async () => (await import('./replay/Replay.js')).Replay);
export const Leaderboard = lazily(
  async () => (await import('./contest/Leaderboard.js')).Leaderboard,
);
export const ContestDashboard = lazily(
  async () => (await import('./dashboard/ContestDashboard.js')).ContestDashboard,
);
