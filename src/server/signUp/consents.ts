// What a player agrees to or declines when they sign up.
import { inLanguage } from '../../engine/contest/localText.js';
import type { ContestActions } from '../../engine/contest/protocol.js';
import { anyOf, show } from '../../engine/core/refuse.js';
import type { Context } from '../context.js';
import type { Tables } from '../database/schema.js';
import { tidy } from '../names.js';
import { Refusal } from '../refusal.js';
import type { SignUp } from './config.js';

/** One consent, given or declined. */
export type Answer = Pick<Tables['arcade_consents'], 'name' | 'given' | 'wording'>;

/** What the page's form shows. */
export const formOf = ({ terms, optIns }: SignUp) => ({ terms, optIns });

/** The answers in a form that was sent, with the terms first. */
export function answersOf(signUp: SignUp, request: ContestActions['sign-up']['request']): Answer[] {
  if (request.form !== undefined && request.form !== JSON.stringify(formOf(signUp))) {
    throw new Refusal('form-changed', 'The terms or the opt-ins are not those that were shown.');
  }
  const { terms, optIns } = signUp;
  const names = Object.keys(optIns);
  const unknown = request.optIns.findIndex((name) => !names.includes(name));
  if (unknown >= 0) {
    const reason = `Each opt-in must be ${anyOf(names)}, but one is ${show(request.optIns[unknown])}.`;
    throw new Refusal('bad-request', reason);
  }
  const consent = tidy(request.consent);
  if (!consent) throw new Refusal('bad-request', 'The terms must be accepted: consent is empty.');
  return [
    { name: 'terms', given: 1, wording: `${consent} (${terms})` },
    ...Object.entries(optIns).map(([name, text]): Answer => {
      const given = request.optIns.includes(name) ? 1 : 0;
      return { name, given, wording: inLanguage(text, request.lang) };
    }),
  ];
}

/** A player's latest answer under each name. */
async function answersInForce({ db, config }: Context, player: string) {
  const all = await db
    .selectFrom('arcade_consents')
    .select(['name', 'given', 'wording'])
    .where((is) => is.and({ contest: config.id, player }))
    .orderBy('given_at')
    .execute();
  return new Map(all.map((answer) => [answer.name, answer]));
}

/** Whether a player now agrees to each opt-in that they were asked. */
export async function optInsOf(context: Context, player: string) {
  const answers = await answersInForce(context, player);
  answers.delete('terms');
  return Object.fromEntries([...answers].map(([name, { given }]) => [name, !!given]));
}

/** Stores those of a player's answers that are not in force, and says whether there were any. */
export async function storeConsents(context: Context, player: string, answers: Answer[]) {
  const { db, config, now } = context;
  const inForce = await answersInForce(context, player);
  const changed = answers.filter(({ name, given, wording }) => {
    const last = inForce.get(name);
    return last?.given !== given || last.wording !== wording;
  });
  if (!changed.length) return false;
  await db
    .insertInto('arcade_consents')
    .values(changed.map((answer) => ({ ...answer, contest: config.id, player, given_at: now })))
    .execute();
  return true;
}
