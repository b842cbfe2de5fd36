import type { LocalText } from '../../engine/contest/protocol.js';
import { checkKind, refuse } from '../../engine/core/refuse.js';
import { checkGroup, checkLocalText, checkString, ofKind, optional, setting } from '../checks.js';
import type { MailWording, SignUpSettings } from '../settings.js';

/** The setting `signUp`, with its defaults filled in. */
export type SignUp = Required<SignUpSettings>;

function checkTerms(value: unknown, name: string): string {
  const isLink = typeof value === 'string' && /^(https?:\/\/|\/)/i.test(value.trim());
  return isLink ? value.trim() : refuse(name, value, 'the address of a page, such as "/terms"');
}

function checkOptIns(value: unknown, name: string): Record<string, LocalText> {
  checkKind(value, 'an object', name);
  for (const [key, text] of Object.entries(value as object)) {
    if (key === 'terms') refuse(`${name}: each key`, key, 'another, as that names the terms');
    checkLocalText(text, `${name}.${key}`);
  }
  return value as Record<string, LocalText>;
}

function checkMailText(value: unknown, name: string): LocalText {
  const text = checkLocalText(value, name);
  const lacking = Object.values(typeof text === 'string' ? [text] : text).find(
    (words) => !words.includes('{code}'),
  );
  return lacking === undefined ? text : refuse(name, lacking, 'a text with {code} in it');
}

const wording = optional<MailWording>((value, name) =>
  checkGroup({ subject: optional(checkLocalText), text: optional(checkMailText) }, value, name),
);

/** Checks the setting `signUp`. */
export function checkSignUp(value: unknown, name: string): SignUp {
  const declared = {
    terms: setting('', checkString),
    optIns: setting({}, checkOptIns),
    sendMail: ofKind<unknown>('a function', undefined),
    mails: setting<SignUp['mails']>({}, (mails, path) =>
      checkGroup({ code: wording, reward: wording }, mails, path),
    ),
  };
  const signUp = checkGroup(declared, value, name);
  checkKind(signUp.sendMail, 'a function', `${name}.sendMail`);
  return { ...signUp, terms: checkTerms(signUp.terms, `${name}.terms`) } as SignUp;
}
