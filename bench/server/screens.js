// Live leaderboards, in a process of their own: each keeps a connection and polls at its own time.
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const [port, screens, everyMs, rounds] = process.argv.slice(2).map(Number);
const body = JSON.stringify({ action: 'poll', key: crypto.randomUUID() });

async function screen(index) {
  const options = {
    host: '127.0.0.1',
    port,
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
  };
  await sleep((index * everyMs) / screens);
  for (let round = 0; round < rounds; round++) {
    request(options, (answer) => {
      if (answer.resume().statusCode !== 200) throw new Error('A poll was refused.');
    }).end(body);
    await sleep(everyMs);
  }
}

await Promise.all(Array.from({ length: screens }, (_, index) => screen(index)));
process.exit();
