import { DoodleGame, PlaneGame, SnakeGame, type GameResult } from 'grid-arcade';

interface Props {
  game: 'snake' | 'plane' | 'doodle';
  renderer?: 'canvas' | 'dom';
  seed?: number;
  onMount?(handle: unknown): void;
  onGameOver?(result: GameResult): void;
}

export function App({ game, onMount, ...props }: Props) {
  return (
    <>
      <h1>Arcade</h1>
      <div id="box">
        {game === 'snake' && <SnakeGame {...props} ref={onMount} />}
        {game === 'plane' && <PlaneGame {...props} ref={onMount} />}
        {game === 'doodle' && <DoodleGame {...props} ref={onMount} />}
      </div>
    </>
  );
}
