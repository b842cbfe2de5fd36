import { Leaderboard, SnakeGame } from 'grid-arcade';

export default function ContestPage() {
  return (
    <>
      <h1>Snake contest</h1>
      <SnakeGame contest="/api/contest" challenge />
      <Leaderboard contest="/api/contest" />
    </>
  );
}
