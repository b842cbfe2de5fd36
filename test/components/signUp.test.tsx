import axe from 'axe-core';
import { de } from 'grid-arcade';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { leavePage, mountClicker, openContest } from './setup/contest.js';
import { downloaded, settle, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

const terms = 'https://example.com/terms';

function openWithSignUp() {
  const mails = [];
  const optIns = { news: { en: 'Send me offers', de: 'Angebote senden' }, post: 'By post too' };
  const link = openContest({
    signUp: { terms, optIns, sendMail: (mail) => void mails.push(mail) },
  });
  const code = async () => (await until(() => mails.pop())).text.match(/\b\d{6}\b/)[0];
  return Object.assign(link, { code });
}

const field = (game, selector) => until(() => game.find(selector));
const codeField = (game) => field(game, '[autocomplete=one-time-code]');

async function sendAddress(game, email) {
  await userEvent.fill(await field(game, '[type=email]'), email);
  if (!game.find('[type=checkbox]').checked) await userEvent.click(game.find('[type=checkbox]'));
  await userEvent.type(game.find('[type=email]'), '{Enter}');
}

async function violationsIn({ root }) {
  const { violations } = await axe.run(root, { rules: { region: { enabled: false } } });
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

test('a contest without it downloads no form', async () => {
  const game = await mountClicker({ contest: openContest({ attempts: 1 }).address });
  await game.shows('Games left: 1');
  expect([downloaded('ContestNotes'), downloaded('SignUp')]).toEqual([true, false]);
});

test('a form whose words change on the server is shown again, with nothing ticked', async () => {
  const link = openWithSignUp();
  const game = await mountClicker({ contest: link.address });
  await userEvent.click(page.getByRole('checkbox', { name: 'Send me offers' }));
  const signUp = { terms, optIns: { news: 'Share my address' }, sendMail() {} };
  const { handler } = openContest({ signUp }).contest;
  link.network = (body) =>
    handler(new Request('/', { method: 'POST', body: JSON.stringify(body) }));
  await sendAddress(game, 'ann@example.com');
  await game.shows(/Share my address.*Please accept the terms/s);
  expect(game.find(':checked')).toBe(null);
  await sendAddress(game, 'ann@example.com');
  expect(await game.shows('We have sent a code')).toBeTruthy();
});

test('bars the game until an address, the terms and the mailed code are given, also across a reload', async () => {
  const link = openWithSignUp();
  const game = await mountClicker({ contest: link.address });
  await userEvent.fill(await field(game, '[type=email]'), 'ann@example.com');
  expect([game.find(':checked'), game.find('a').href]).toEqual([null, terms]);
  game.ref.current.start();
  await userEvent.click(await game.button('Sign up to play'));
  await game.shows('Please accept the terms.');
  expect([game.phase(), link.sent.map(({ action }) => action)]).toEqual(['ready', ['read']]);
  expect(await violationsIn(game)).toEqual([]);

  await userEvent.click(page.getByRole('checkbox', { name: 'Send me offers' }));
  await sendAddress(game, 'ann');
  await game.shows('Please check the address.');
  await sendAddress(game, 'ann@example.com');
  await game.shows('We have sent a code to ann@example.com.');
  const code = await link.code();

  const next = await mountClicker({ contest: leavePage(link, game).address });
  await userEvent.fill(await codeField(next), code === '000000' ? '111111' : '000000');
  await next.shows('That code is not right.');
  expect(await violationsIn(next)).toEqual([]);
  await userEvent.fill(await codeField(next), `${code.slice(0, 3)} ${code.slice(3)}`);
  await next.begin();
  next.finish(2);
  await next.shows('Rank 1 of 1');
  const [{ email, consents }] = await link.contest.players();
  expect(email).toBe('ann@example.com');
  expect(consents.map(({ name, given }) => [name, given]).sort()).toEqual([
    ['news', true],
    ['post', false],
    ['terms', true],
  ]);
});

test('takes another address, keeps the wording that was shown, and signs out', async () => {
  const link = openWithSignUp();
  const game = await mountClicker({ contest: link.address, labels: de });
  await game.shows('Angebote senden');
  await sendAddress(game, 'typo@example.com');
  await link.code();
  (await game.button(de.otherAddress)).click();
  expect((await field(game, '[type=email]')).value).toBe('typo@example.com');
  await sendAddress(game, 'bob@example.com');
  const code = await link.code();
  await codeField(game);
  await settle();
  await userEvent.keyboard(code);
  const signOut = await game.button(de.signOut);
  expect(document.activeElement).toBe(game.root);
  const [{ consents }] = await link.contest.players({ search: 'bob' });
  expect(consents.find(({ name }) => name === 'terms').wording).toContain(
    'Ich akzeptiere die Teilnahmebedingungen.',
  );
  signOut.click();
  expect((await field(game, '[type=email]')).value).toBe('');
});

test('a ban does not bar the next person who signs up on the same device', async () => {
  const link = openWithSignUp();
  const game = await mountClicker({ contest: link.address });
  async function signUp(email) {
    await sendAddress(game, email);
    await userEvent.fill(await codeField(game), await link.code());
    await game.button('Sign out');
  }
  await signUp('ann@example.com');
  const [{ player }] = await link.contest.players();
  await link.contest.ban(player);
  (await game.button('Play')).click();
  await game.shows('You cannot take part');
  (await game.button('Sign out')).click();
  await field(game, '[type=email]');
  expect(game.text()).not.toContain('You cannot take part');
  await signUp('bob@example.com');
  await game.begin();
});

test('an Enter just after the last digit sends the code, and starts no game', async () => {
  const link = openWithSignUp();
  const game = await mountClicker({ contest: link.address });
  await sendAddress(game, 'ann@example.com');
  const [code, input] = [await link.code(), await codeField(game)];
  freezeTime();
  await userEvent.fill(input, code);
  await wait(500);
  expect(link.sent.map(({ action }) => action)).not.toContain('confirm');
  await userEvent.keyboard('{Enter}');
  await game.button('Sign out');
  await wait(1000);
  const actions = link.sent.map(({ action }) => action).filter((action) => action !== 'read');
  expect(actions).toEqual(['sign-up', 'confirm']);
});
