import { topEntries } from '../contest/records';
import { Contest } from './Contest';

export default function ContestPage() {
  return (
    <>
      <h1>Snake contest</h1>
      <Contest />
      <h2>Leaderboard</h2>
      <ol aria-label="Leaderboard">
        {topEntries().map(({ seed, name, score }) => (
          <li key={seed}>
            {name}: {score}
          </li>
        ))}
      </ol>
    </>
  );
}
