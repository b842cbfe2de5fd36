// A site of its own process. Its settings come as JSON, and it tells its parent its port.
// A message moves its clock on by so many milliseconds.
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createContest, toNodeListener } from 'grid-arcade/server';
import { clicker } from './clicker.js';

const { codes = [], log, aheadMs = 0, ...settings } = JSON.parse(process.argv[2]);

function code({ id, player }) {
  appendFileSync(log, `${player} ${id}\n`);
  return crypto.randomUUID();
}

let ahead = aheadMs;

const contest = createContest({
  game: clicker,
  options: { tickMs: 1 },
  rewards: [
    { score: 3, codes },
    { score: 5, code },
  ],
  limits: { addressRate: 1e6, playerRate: 1e6, networkCodes: 1e6 },
  now: () => Date.now() + ahead,
  ...settings,
});

const server = createServer(toNodeListener(contest.handler));
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('message', (ms) => process.send((ahead += ms)));
process.on('disconnect', () => process.exit());
