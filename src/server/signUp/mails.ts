import { inLanguage } from '../../engine/contest/localText.js';
import type { RewardLabel } from '../../engine/contest/protocol.js';
import type { Mail } from '../settings.js';
import type { SignUp } from './config.js';
import { A_REWARD, MAIL_TEXTS } from './mailTexts.js';

const CODE_STYLE = 'font: bold 28px monospace; letter-spacing: 2px';

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function toHtml(text: string, code: string): string {
  const paragraphs = text.split(/\n{2,}/).map((words) => {
    const style = words.trim() === code ? ` style="${CODE_STYLE}"` : '';
    return `<p${style}>${escapeHtml(words).replaceAll('\n', '<br>')}</p>`;
  });
  return `<div dir="auto" style="font: 16px/1.5 sans-serif">${paragraphs.join('')}</div>`;
}

function write(
  { mails }: SignUp,
  kind: keyof typeof MAIL_TEXTS,
  to: string,
  lang: string | undefined,
  values: { code: string; reward?: string },
): Mail {
  const words = (part: 'subject' | 'text') =>
    inLanguage(mails[kind]?.[part] ?? MAIL_TEXTS[kind][part], lang).replace(
      /{(code|reward)}/g,
      (whole, name: keyof typeof values) => values[name] ?? whole,
    );
  const text = words('text');
  return {
    to,
    subject: words('subject').replace(/\s+/g, ' '),
    text,
    html: toHtml(text, values.code),
  };
}

/** The mail that confirms an address. */
export const codeMail = (signUp: SignUp, to: string, lang: string | undefined, code: string) =>
  write(signUp, 'code', to, lang, { code });

/** The mail with a reward's code. */
export function rewardMail(
  signUp: SignUp,
  to: string,
  lang: string | undefined,
  code: string,
  label: RewardLabel = A_REWARD,
): Mail {
  return write(signUp, 'reward', to, lang, { code, reward: inLanguage(label, lang) });
}
