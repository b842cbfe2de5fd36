import { Leaderboard, neonTheme, PlaneGame } from 'grid-arcade';
import 'grid-arcade/styles.css';

export function PlaneContest() {
  return (
    <>
      <PlaneGame contest="/api/plane" playerName="Ann" theme={neonTheme} />
      <Leaderboard contest="/api/plane" theme={neonTheme} />
    </>
  );
}
