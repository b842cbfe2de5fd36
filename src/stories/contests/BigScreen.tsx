import { Leaderboard, type Theme } from 'grid-arcade';
import 'grid-arcade/styles.css';

const brand: Theme = { logo: '/logo.svg', colors: { board: '#2b1d4a', panel: '#1d1438' } };

/** The font size sets every other size. This one fills a screen of 16:9. */
export function BigScreen({ theme = brand }) {
  return (
    <Leaderboard
      contest="/api/wall"
      live
      rows={20}
      qr="https://example.com/play"
      theme={theme}
      style={{ fontSize: 'max(14px, 1.7vw)' }}
    />
  );
}
