import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { snake } from 'grid-arcade/engine';
import { createContest, toNodeListener } from 'grid-arcade/server';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const contest = createContest({
  game: snake,
  database: 'scores.sqlite',
  period: 'daily',
  rewards: [{ score: 3, label: '10% off', codes: read('codes.txt').split('\n') }],
});

/** Answers with one file, which is read when the server starts. */
function file(path, type) {
  const text = read(path);
  return (_, response) => response.setHeader('Content-Type', `${type}; charset=utf-8`).end(text);
}

const notFound = (_, response) => response.writeHead(404).end('Not found');

const routes = new Map([
  ['/', file('index.html', 'text/html')],
  ['/snake.js', file('node_modules/grid-arcade/dist/standalone/snake.js', 'text/javascript')],
  ['/contest', toNodeListener(contest.handler)],
]);

const { PORT = 3000, HOST = 'localhost' } = process.env;
createServer((request, response) => {
  const [path] = request.url.split('?');
  (routes.get(path) ?? notFound)(request, response);
}).listen(PORT, HOST, () => console.log(`The contest is at http://${HOST}:${PORT}`));
