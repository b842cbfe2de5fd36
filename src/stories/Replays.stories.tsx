import type { Meta, StoryObj } from '@storybook/react-vite';
import { planeArt, Replay, snakeArt, SnakeGame } from 'grid-arcade';
import * as engine from 'grid-arcade/engine';
import type { Game, Kinds, Pilot, ReplayData, StartOptions } from 'grid-arcade/engine';
import { useState } from 'react';

const { plane, planePilot, snake, snakePilot, toShareCode, verifyReplay } = engine;

const meta = { title: 'Replays' } satisfies Meta;
export default meta;

type Story = StoryObj<typeof meta>;

/** Lets a pilot play, to have something to show. */
function record<K extends Kinds>(
  game: Game<K>,
  options: StartOptions<K>,
  pilot: Pilot<K>,
  ticks: number,
) {
  const store = engine.createGameStore(game, options);
  for (let tick = 0; tick < ticks; tick++) store.step([pilot]);
  return store.getReplay();
}

/** Space plays and pauses, Left and Right step, Page Up and Page Down jump. */
export const Snake: Story = {
  loaders: () => ({ replay: record(snake, { preset: 'arcade', seed: 7 }, snakePilot(), 800) }),
  render: (_, { loaded }) => (
    <Replay game={snake} art={snakeArt} replay={loaded.replay} cellSize={22} />
  ),
};

/** A replay may be a share code, the short text that goes into a link. */
export const ShareCode: Story = {
  loaders: () => ({ code: toShareCode(record(plane, { seed: 7 }, planePilot(), 3600)) }),
  render: (_, { loaded }) => (
    <Replay game={plane} art={planeArt} replay={loaded.code} cellSize={16} autoStart />
  ),
};

/** A replay that cannot be read says why, in its own box. */
export const CutShort: Story = {
  render: () => (
    <Replay game={snake} art={snakeArt} replay="ga1.700.dZLBboMwDIZf" onError={() => {}} />
  ),
};

/** Everybody gets the same game all day. Play it: the result is checked as a server would, and shown again. */
export const DailyChallenge: Story = {
  render: function DailyChallenge() {
    const [today] = useState(() => new Date().toISOString().slice(0, 10));
    const [replay, setReplay] = useState<ReplayData>();
    const options = { preset: 'arcade', timeLimit: 60, seed: today } as const;
    const verdict = replay && verifyReplay(replay, { game: snake, options });
    return (
      <>
        <SnakeGame
          {...options}
          cellSize={22}
          storageKey={`daily-${today}`}
          labels={{ title: `Challenge of ${today}` }}
          onGameOver={(result) => setReplay(result.replay)}
        />
        {verdict && <p>{verdict.ok ? `Verified score: ${verdict.scores[0]}` : verdict.reason}</p>}
        {replay && <Replay game={snake} art={snakeArt} replay={replay} cellSize={14} />}
      </>
    );
  },
};

/** Play a little, then reload the page: the game is where you left it. */
export const AutoSave: Story = {
  render: () => <SnakeGame storageKey="auto-save-story" autoSave edges="wrap" cellSize={22} />,
};

/** `resume` continues a saved game, here one that a pilot began. */
export const Resume: Story = {
  loaders: () => ({ saved: record(snake, { seed: 7 }, snakePilot(), 400) }),
  render: (_, { loaded }) => <SnakeGame resume={loaded.saved} cellSize={22} />,
};
