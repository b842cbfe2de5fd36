import { DropGame } from 'grid-arcade';

export default () => <DropGame contest="/api/contest" />;
