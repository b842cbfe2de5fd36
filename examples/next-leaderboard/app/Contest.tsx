'use client';
import { SnakeGame, type GameResult } from 'grid-arcade';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { MAX_NAME_LENGTH, rules } from '../contest/rules';

async function post(path: string, body?: object) {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.reason);
  return answer;
}

const getSeed = async () => (await post('/api/seed')).seed;

/** Asks the server for a seed before each game, and sends it the replay afterwards: never a score. */
export function Contest() {
  const router = useRouter();
  const [name, setName] = useState('');
  const [message, setMessage] = useState('The clock runs on during a pause.');

  async function submit({ replay }: GameResult) {
    try {
      const entry = { name: name.trim() || 'Anonymous', seed: replay.seed, replay };
      const { score } = await post('/api/scores', entry);
      setMessage(`Verified score: ${score}`);
      router.refresh();
    } catch (error) {
      setMessage(`Not entered. ${(error as Error).message}`);
    }
  }

  return (
    <>
      <label>
        Your name{' '}
        <input value={name} maxLength={MAX_NAME_LENGTH} onChange={(e) => setName(e.target.value)} />
      </label>
      <SnakeGame {...rules} getSeed={getSeed} onGameOver={submit} />
      <output>{message}</output>
    </>
  );
}
