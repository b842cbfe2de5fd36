import { Leaderboard } from 'grid-arcade';

const wall = { fontSize: '1.7vw' };
export default () => <Leaderboard contest="/api/contest" live rows={20} qr="/" style={wall} />;
