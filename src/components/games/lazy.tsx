'use client';
// Next.js puts the client components of a layout or of `not-found.js` into every page below it.
// These stand in for the games there, so that only a page that shows a game downloads it.
import { lazy, type ComponentType } from 'react';

/** With no `Suspense` of its own, so that the server waits for the game and sends it in its HTML. */
function lazily<Props extends object>(download: () => Promise<ComponentType<Props>>) {
  const Game = lazy(async () => ({ default: await download() }));
  return (props: Props) => <Game {...props} />;
}

export const DoodleGame = lazily(async () => (await import('./DoodleGame.js')).DoodleGame);
export const DropGame = lazily(async () => (await import('./DropGame.js')).DropGame);
export const FlyerGame = lazily(async () => (await import('./FlyerGame.js')).FlyerGame);
export const MatchGame = lazily(async () => (await import('./MatchGame.js')).MatchGame);
export const MemoryGame = lazily(async () => (await import('./MemoryGame.js')).MemoryGame);
export const MergeGame = lazily(async () => (await import('./MergeGame.js')).MergeGame);
export const PlaneGame = lazily(async () => (await import('./PlaneGame.js')).PlaneGame);
export const SnakeGame = lazily(async () => (await import('./SnakeGame.js')).SnakeGame);
