import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { drop } from 'grid-arcade/engine';
import { createContest, toNodeListener } from 'grid-arcade/server';
import { createTransport } from 'nodemailer';

const { PORT = 3000, HOST = 'localhost', MAIL_FROM, SMTP_URL } = process.env;
const password = process.env.DASHBOARD_PASSWORD ?? crypto.randomUUID();
const mailer = SMTP_URL && createTransport(SMTP_URL, { from: MAIL_FROM });
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const contest = createContest({
  game: drop,
  database: 'scores.sqlite',
  period: 'daily',
  attempts: 3,
  signUp: {
    terms: '/terms',
    optIns: { news: 'Send me offers' },
    sendMail: (mail) => (mailer ? mailer.sendMail(mail) : console.log(mail)),
  },
  rewards: [{ score: 300, label: '10% off', codes: read('codes.txt').split('\n'), perDay: 50 }],
  dashboard: { password },
});

const answer = (type, text) => (_, response) =>
  response.setHeader('Content-Type', `${type}; charset=utf-8`).end(text);

const page = (tags) => answer('text/html', read('page.html').replace('<!-- tags -->', tags));
const script = (name) =>
  answer('text/javascript', read(`node_modules/grid-arcade/dist/standalone/${name}.js`));
const notFound = (_, response) => response.writeHead(404).end('Not found');

const routes = new Map([
  ['/', page(read('play.html'))],
  ['/screen', page(read('screen.html'))],
  ['/dashboard', page(read('dashboard.html'))],
  ['/terms', page("<p>Your campaign's terms go here.</p>")],
  ['/drop.js', script('drop')],
  ['/dashboard.js', script('dashboard')],
  ['/qr.js', script('qr')],
  ['/contest', toNodeListener(contest.handler)],
]);

createServer((request, response) => {
  const [path] = request.url.split('?');
  (routes.get(path) ?? notFound)(request, response);
}).listen(PORT, HOST, () => {
  console.log(`The campaign is at http://${HOST}:${PORT}`);
  if (!process.env.DASHBOARD_PASSWORD) console.log(`The password for /dashboard is ${password}`);
});
