import { SnakeGame, useContest } from 'grid-arcade';
import 'grid-arcade/styles.css';

export function Podium() {
  const { standings } = useContest('/api/podium');
  return (
    <>
      <SnakeGame contest="/api/podium" />
      <ol>
        {standings?.top.slice(0, 3).map(({ entry, name = 'Somebody', score }) => (
          <li key={entry}>
            {name} ate {score} apples
          </li>
        ))}
      </ol>
    </>
  );
}
