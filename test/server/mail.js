import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { listen } from './harness.js';

/** The six digits in a mail. */
export const codeIn = ({ text }) => /\b\d{6}\b/.exec(text)[0];

/** Starts an SMTP server for one test. What `sendMail` sends it through nodemailer joins `received`. */
export async function startMail() {
  const received = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      received.push({
        ...(await simpleParser(stream)),
        to: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  const mailer = createTransport({ host: '127.0.0.1', port: await listen(smtp.server) });
  return { received, sendMail: (mail) => mailer.sendMail({ from: 'game@shop.example', ...mail }) };
}
