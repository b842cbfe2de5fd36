import { Leaderboard } from 'grid-arcade';

export default () => <Leaderboard contest="/api/contest" live rows={20} qr="/" />;
