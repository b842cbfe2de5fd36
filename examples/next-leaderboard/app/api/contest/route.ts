import { readFileSync } from 'node:fs';
import { drop } from 'grid-arcade/engine';
import { createContest, type Mail } from 'grid-arcade/server';
import { createTransport } from 'nodemailer';

const { DASHBOARD_PASSWORD, MAIL_FROM, NODE_ENV, SMTP_URL } = process.env;
const send = (mail: Mail) => createTransport(SMTP_URL, { from: MAIL_FROM }).sendMail(mail);
const sendMail = NODE_ENV === 'development' ? console.log : send;
const codes = readFileSync('codes.txt', 'utf8').split('\n');

export const POST = createContest({
  game: drop,
  period: 'daily',
  attempts: 3,
  signUp: { terms: '/terms.html', optIns: { news: 'Send me offers' }, sendMail },
  rewards: [{ score: 300, label: '10% off', codes, perDay: 50 }],
  dashboard: { password: DASHBOARD_PASSWORD },
}).handler;
