import { snake } from 'grid-arcade/engine';
import { createContest } from 'grid-arcade/server';

export const POST = createContest({ game: snake, database: 'scores.sqlite', proxies: 1 }).handler;
