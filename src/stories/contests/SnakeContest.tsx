import { Leaderboard, SnakeGame } from 'grid-arcade';
import 'grid-arcade/styles.css';

/** The rules, the dates, the attempts and the rewards all come from the server. */
export function SnakeContest({ contest = '/api/contest' }) {
  return (
    <>
      <SnakeGame contest={contest} challenge />
      <Leaderboard contest={contest} />
    </>
  );
}
