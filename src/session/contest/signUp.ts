// Signing up for a contest. Each request gives the label of what went wrong, if anything did.
import type { ContestActions } from '../../engine/contest/protocol.js';
import type { Failure, Trouble } from './ask.js';
import type { Contest } from './contest.js';

const TROUBLES: Partial<Record<Trouble, string>> = {
  'bad-email': 'badEmail',
  'form-changed': 'termsNeeded',
  'too-many-mails': 'tooManyMails',
  'too-many-requests': 'tooManyMails',
  'wrong-code': 'wrongCode',
  'code-expired': 'codeExpired',
  closed: 'contestClosed',
  banned: 'banned',
};

const labelOf = ({ trouble }: Failure) => TROUBLES[trouble] ?? 'contestUnreachable';

/** The address whose code is awaited. A visitor who has left for their mail may come back to a new page. */
export function mailedTo({ local }: Contest): string | undefined {
  const { mailed } = local.read();
  return mailed && mailed.expiresAt > Date.now() ? mailed.email : undefined;
}

/** Forgets that a code was mailed. Like any write, it stores the player's key, to which a code is bound. */
export const forgetMail = ({ local }: Contest): void => local.change(() => ({ mailed: undefined }));

/** Asks the server to mail a code. */
export async function mailCode(contest: Contest, form: ContestActions['sign-up']['request']) {
  forgetMail(contest);
  const answer = await contest.request('sign-up', form);
  if ('trouble' in answer) {
    if (answer.trouble === 'form-changed') await contest.refresh();
    return labelOf(answer);
  }
  contest.local.change(() => ({ mailed: { email: form.email, expiresAt: answer.expiresAt } }));
}

/** Signs this browser in with the code that was mailed. */
export async function confirm(contest: Contest, code: string) {
  const answer = await contest.request('confirm', { code });
  if ('trouble' in answer) return labelOf(answer);
  forgetMail(contest);
  void contest.updatePlayer(answer.me);
}

/** Signs the player out, so that somebody else can use this browser. */
export async function signOut(contest: Contest): Promise<void> {
  const answer = await contest.request('sign-out', {});
  if ('signedOut' in answer) contest.forgetPlayer();
  await contest.refresh();
}
