import { SnakeGame } from 'grid-arcade';

export default function NotFound() {
  return <SnakeGame />;
}
