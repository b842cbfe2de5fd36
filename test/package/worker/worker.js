import { snake } from 'grid-arcade/engine';
import { createContest } from 'grid-arcade/server';

let contest;

export default {
  fetch(request, { DATABASE_URL }, context) {
    contest ??= createContest({ game: snake, database: DATABASE_URL, period: 'daily' });
    const answer = contest.handler(request);
    context.waitUntil(answer);
    return answer;
  },
};
