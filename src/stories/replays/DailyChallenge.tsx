import { Replay, snakeArt, SnakeGame } from 'grid-arcade';
import { snake, verifyReplay, type ReplayData } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { useState } from 'react';

/** Everybody gets the same game all day. The result is checked as a server would, and shown again. */
export function DailyChallenge() {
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
      <p role="status" style={{ textAlign: 'center' }}>
        {verdict && (verdict.ok ? `Verified score: ${verdict.scores[0]}` : verdict.reason)}
      </p>
      {replay && <Replay game={snake} art={snakeArt} replay={replay} cellSize={14} />}
    </>
  );
}
