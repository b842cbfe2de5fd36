import { ContestDashboard } from 'grid-arcade';

export default () => <ContestDashboard contest="/api/contest" />;
