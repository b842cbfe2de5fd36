import { expect, test, vi } from 'vitest';
import { askDatabase, codesOf, codesUpTo, DAY, from, HOUR, MINUTE } from './harness.js';
import { onBothDatabases, openContest } from './harness.js';
import { codeIn, startMail } from './mail.js';

const form = { consent: 'I accept the terms', optIns: [] };

onBothDatabases((newDatabase) => {
  async function open({ signUp, ...settings } = {}) {
    const mails = [];
    const database = settings.database ?? (await newDatabase());
    const site = openContest({
      database,
      signUp: {
        terms: 'https://shop.example/terms',
        optIns: { news: { en: 'Send me offers', de: 'Schickt mir Angebote' } },
        sendMail: (mail) => mails.push(mail),
        ...signUp,
      },
      ...settings,
    });
    /** A new device that has asked for a code. */
    async function asking(email, fields, headers) {
      const one = site.visitor({ headers });
      const answer = await one.send('sign-up', { ...form, email, ...fields });
      return { ...one, answer, confirm: (code) => one.send('confirm', { code }) };
    }
    async function signedUp(email, fields) {
      const one = await asking(email, fields);
      expect(await one.confirm(codeIn(mails.at(-1)))).toHaveProperty('me');
      return one;
    }
    return { ...site, database, mails, asking, signedUp };
  }

  test('a code and a reward arrive by real mail, in the language of the page', async () => {
    const { sendMail, received } = await startMail();
    const { asking } = await open({
      signUp: { sendMail },
      rewards: [{ score: 2, label: { en: 'A mug', de: 'Eine <große> Tasse' }, codes: ['MUG&1'] }],
    });
    const ann = await asking('Ann@Example.com', { lang: 'de-AT' });
    expect(await ann.start()).toMatchObject({ refused: 'sign-in' });
    expect(received).toMatchObject([
      { to: ['Ann@example.com'], subject: expect.stringContaining('dein Code') },
    ]);
    await ann.confirm(codeIn(received[0]));
    expect(codesOf(await ann.play(2))).toEqual(['MUG&1']);
    await vi.waitUntil(() => received[1], 20_000);
    expect(received[1].subject).toBe('Du hast gewonnen: Eine <große> Tasse');
    expect(received[1].text).toContain('MUG&1');
    expect(received[1].html).not.toContain('<große>');
  });

  test('an address is one player on any device, however it is typed', async () => {
    const { signedUp, contest, top } = await open({ attempts: 4 });
    const spellings = [
      'a.nn@gmail.com',
      ' A.NN @Gmail.com ',
      'ann+2@googlemail.com',
      'ａｎｎ@gmail.com.',
    ];
    for (const [i, email] of spellings.entries()) {
      expect((await (await signedUp(email)).play(i + 1)).me.attemptsLeft).toBe(3 - i);
    }
    await signedUp('a.nn@example.com');
    await signedUp('ann@example.com');
    expect(await top()).toEqual(['1 ? 4']);
    expect(await contest.players()).toHaveLength(3);
    expect(await contest.entries({ player: 'ANN@gmail.com' })).toHaveLength(4);
  });

  test('what is no single address gets no mail', async () => {
    const { asking, mails } = await open();
    for (const email of [
      '',
      'ann',
      'ann@localhost',
      'a@b.example,c@d.example',
      'a@b.example\r\nBcc:c@d.example',
      '<a@b.example>',
      '+tag@b.example',
      'a@192.0.2.1',
      'a@b.example/c',
    ]) {
      expect((await asking(email)).answer).toMatchObject({ refused: 'bad-email' });
    }
    for (const fields of [{ consent: ' ' }, { optIns: ['spam'] }]) {
      expect((await asking('ann@example.com', fields)).answer).toMatchObject({
        refused: 'bad-request',
      });
    }
    expect(mails).toEqual([]);
  });

  test('a code works on the page that asked, for five guesses and a quarter of an hour', async () => {
    const { asking, mails, clock, visitor } = await open();
    const guesser = await asking('ann@example.com');
    const code = codeIn(mails[0]);
    expect(await visitor().send('confirm', { code })).toMatchObject({ refused: 'code-expired' });
    const guesses = await Promise.all(Array.from({ length: 9 }, () => guesser.confirm('no')));
    expect(guesses.filter(({ refused }) => refused === 'wrong-code')).toHaveLength(5);
    expect(await guesser.confirm(code)).toMatchObject({ refused: 'code-expired' });

    const [quick, slow] = [await asking('ann@example.com'), await asking('ann@example.com')];
    clock.now += 14 * MINUTE;
    const inArabic = codeIn(mails[1]).replace(/\d/g, (digit) => `${'٠١٢٣٤٥٦٧٨٩'[digit]} `);
    expect(await quick.confirm(inArabic)).toHaveProperty('me');
    expect(await quick.confirm(inArabic)).toHaveProperty('me');
    clock.now += MINUTE;
    expect(await slow.confirm(codeIn(mails[2]))).toMatchObject({ refused: 'code-expired' });
  });

  test('mails are limited for each address and each network', async () => {
    const { asking, mails, clock } = await open({ limits: { networkMails: 3 } });
    for (let hour = 0; hour < 3; hour++, clock.now += HOUR) {
      for (let i = 0; i < 7; i++) await asking(`ann+${i}@example.com`, {}, from(`192.0.2.${i}`));
      expect(mails).toHaveLength(hour ? 10 : 5);
    }
    for (const name of ['b', 'c', 'd']) await asking(`${name}@example.com`);
    expect((await asking('e@example.com')).answer).toMatchObject({
      refused: 'too-many-mails',
      retryAfterMs: HOUR,
    });
  });

  test('no answer tells whether an address is known, or holds one', async () => {
    const { asking, signedUp, contest } = await open({ rewards: [{ score: 1, codes: ['A'] }] });
    const ann = await signedUp('ann@example.com');
    const played = await ann.play(1);
    const seen = [played, await ann.read(), await ann.send('watch', played)];
    expect(JSON.stringify(seen)).not.toContain('ann@');
    await contest.ban('ann@example.com');
    const [known, unknown] = [await asking('ann@example.com'), await asking('bob@example.com')];
    expect([known.answer, await known.confirm('0')]).toEqual([
      unknown.answer,
      await unknown.confirm('0'),
    ]);
  });

  test('confirmed players have no limit on codes, and can sign out', async () => {
    const { signedUp } = await open({
      rewards: [{ score: 1, codes: codesUpTo(2) }],
      limits: { networkCodes: 0 },
    });
    const ann = await signedUp('ann@example.com');
    expect(codesOf(await ann.play(1))).toEqual(['C1']);
    await ann.send('sign-out');
    expect((await ann.read()).me).toBeUndefined();
  });

  test('consent is stored with its time and wording, and a later answer is in force', async () => {
    const { signedUp, contest, clock } = await open();
    const at = new Date(clock.now);
    await signedUp('ann@example.com', { optIns: ['news'], lang: 'de' });
    clock.now += HOUR;
    await signedUp('ann@example.com');
    const [{ consents, email, signedUpAt }] = await contest.players({ search: 'ann@' });
    expect([email, signedUpAt]).toEqual(['ann@example.com', at]);
    expect(consents).toEqual([
      { name: 'news', given: true, wording: 'Schickt mir Angebote', at },
      {
        name: 'terms',
        given: true,
        wording: 'I accept the terms (https://shop.example/terms)',
        at,
      },
      { name: 'news', given: false, wording: 'Send me offers', at: new Date(clock.now) },
    ]);
    const [headings, row] = (await contest.csv('players')).split('\r\n');
    expect(headings).toMatch(/,email,terms,termsAt,termsWording,news,newsAt,newsWording$/);
    expect(row).toMatch(
      /,"ann@example.com",true,.*,false,2027-03-03T13:00:00.000Z,"Send me offers"$/,
    );
  });

  test('a form whose words have since changed gives no consent', async () => {
    const { asking, visitor, mails } = await open();
    const { signUp } = (await visitor().read()).rules;
    const shown = (changes) => ({
      optIns: ['news'],
      form: JSON.stringify({ ...signUp, ...changes }),
    });
    for (const earlier of [{ terms: '/old' }, { optIns: { news: 'Only a newsletter' } }]) {
      expect((await asking('ann@example.com', shown(earlier))).answer.refused).toBe('form-changed');
    }
    await asking('ann@example.com', shown());
    expect(mails).toHaveLength(1);
  });

  test('the sign-up that is confirmed last is in force, for the database and for a hook that was down', async () => {
    const optIns = [];
    let isDown = true;
    const onEvent = (event) =>
      isDown ? Promise.reject(new Error('Down')) : optIns.push(event.optIns);
    const { asking, signedUp, contest, mails, clock, heard, top } = await open({ onEvent });
    const declining = await asking('ann@example.com');
    clock.now += 1000;
    await signedUp('ann@example.com', { optIns: ['news'] });
    expect(heard()).toEqual(['Down']);
    isDown = false;
    clock.now += 1000;
    await declining.confirm(codeIn(mails[0]));
    clock.now += HOUR;
    await top();
    expect(optIns).toEqual([{ news: false }, { news: false }]);
    expect((await contest.players())[0].consents.at(-1)).toMatchObject({
      name: 'news',
      given: false,
    });
  });

  test('the CSV keeps an opt-in that is no longer asked, and tells one from a column of its name', async () => {
    const { signedUp, database } = await open({ signUp: { optIns: { email: 'By mail' } } });
    await signedUp('ann@example.com', { optIns: ['email'] });
    const later = await open({ database, signUp: { optIns: { sms: 'By text' } } });
    later.clock.now += HOUR;
    await later.signedUp('bob@example.com');
    const [headings] = (await later.contest.csv('players', { limit: 1 })).split('\r\n');
    expect(headings.replace(/,\w+(At|Wording)/g, '')).toMatch(/,email,terms,sms,emailOptIn$/);
  });

  test('a site words its own mails', async () => {
    const code = { subject: 'Shop\ncode', text: { en: 'Use {code}', fr: 'Tapez {code}' } };
    const { asking, mails } = await open({ signUp: { mails: { code } } });
    await asking('ann@example.com', { lang: 'fr' });
    expect(mails).toMatchObject([
      { subject: 'Shop code', text: expect.stringMatching(/^Tapez \d{6}$/) },
    ]);
  });

  test('a mail server that is down costs a visitor no tries, and a winner no mail', async () => {
    const mails = [];
    let isDown = true;
    const sendMail = (mail) => (isDown ? Promise.reject(new Error('Down')) : mails.push(mail));
    const { asking, heard, clock } = await open({
      signUp: { sendMail },
      rewards: [{ score: 1, codes: ['A'] }],
    });
    for (let i = 0; i < 6; i++) {
      expect((await asking('ann@example.com')).answer).toMatchObject({ refused: 'unavailable' });
    }
    isDown = false;
    const ann = await asking('ann@example.com');
    await ann.confirm(codeIn(mails[0]));
    isDown = true;
    expect(codesOf(await ann.play(1))).toEqual(['A']);
    expect(heard()).toEqual(Array(7).fill('Down'));
    isDown = false;
    for (let i = 0; i < 3; i++, await ann.read()) clock.now += HOUR;
    expect(mails.slice(1)).toMatchObject([
      { to: 'ann@example.com', subject: 'You have won: a reward' },
    ]);
  });

  test('a code whose mail failed cannot be guessed, and no mail goes out after the close', async () => {
    const mails = [];
    const sendMail = (mail) => Promise.reject(new Error(`${mails.push(mail)}`));
    const { asking, heard, clock } = await open({
      signUp: { sendMail },
      closes: '2027-03-04 00:00',
    });
    const stranger = await asking('ann+unknown@example.com');
    expect(await stranger.confirm(codeIn(mails[0]))).toMatchObject({ refused: 'code-expired' });
    clock.now += DAY;
    expect((await asking('ann@example.com')).answer).toMatchObject({ refused: 'closed' });
    expect(heard()).toEqual(['1']);
  });

  test("the server's hook hears of what a script without one has erased", async () => {
    const events = [];
    const { database, signedUp, clock, top } = await open({
      onEvent: ({ type }) => events.push(type),
    });
    await signedUp('ann@example.com');
    await openContest({ database }).contest.erase('ann@example.com');
    clock.now += HOUR;
    await top();
    expect(events).toEqual(['sign-up', 'erasure']);
  });

  test('a dashboard without the hook leaves it in place, and a server that takes games removes it', async () => {
    const { database, signedUp } = await open({ onEvent() {} });
    for (const name of ['ann', 'bob']) await signedUp(`${name}@example.com`);
    const other = await open({ database, dashboard: { allow: () => true } });
    async function eventsAfterErasing(email) {
      const json = { 'Content-Type': 'application/json' };
      await other.post({ action: 'organise', call: 'erase', args: [email] }, json);
      return (await askDatabase(database, 'select * from arcade_outbox')).length;
    }
    expect(await eventsAfterErasing('ann@example.com')).toBe(1);
    await (await other.signedUp('bob@example.com')).start();
    expect(await eventsAfterErasing('bob@example.com')).toBe(1);
    expect(await other.contest.players()).toEqual([]);
  });

  test('a request that is on its way does not bring an erased player back', async () => {
    const checkName = () => site.contest.erase('ann@example.com').then(() => true);
    const site = await open({ checkName });
    const ann = await site.signedUp('ann@example.com');
    expect(await ann.send('name', { name: 'Ann' })).toMatchObject({ refused: 'sign-in' });
    expect(await site.contest.players()).toEqual([]);
  });

  test('of those who played before the contest had sign-up, only who signed up is drawn', async () => {
    const { database, visitor, mails, signedUp } = await open();
    const before = openContest({ database });
    const [{ key }] = [await before.player('Ann', 7), await before.player('Bob', 7)];
    await visitor({ key }).send('sign-up', { ...form, email: 'ann@example.com' });
    await visitor({ key }).send('confirm', { code: codeIn(mails[0]) });
    await (await signedUp('bob@example.com')).play(1);
    const { winners } = await before.contest.draw({ winners: 9 });
    expect(winners.map(({ email }) => email).sort()).toEqual([
      'ann@example.com',
      'bob@example.com',
    ]);
  });

  test('a player keeps what they played before the contest had sign-up', async () => {
    const { database, visitor, mails } = await open();
    const { key } = await openContest({ database }).player('Ann', 7);
    await visitor({ key }).send('sign-up', { ...form, email: 'ann@example.com' });
    const { me } = await visitor({ key }).send('confirm', { code: codeIn(mails[0]) });
    expect(me).toMatchObject({ name: 'Ann', best: 7 });
  });

  test('no table keeps an address that was erased, or that nobody confirmed', async () => {
    const { database, signedUp, asking, contest, clock, top } = await open();
    const ann = await signedUp('ann@example.com', { optIns: ['news'] });
    await ann.play(3);
    await asking('ann@example.com');
    await asking('bob@example.com');
    await contest.erase(' Ann+x@example.com');
    const rowsOf = (table) => askDatabase(database, `select * from arcade_${table}`);
    expect(await rowsOf('sign_ups')).toMatchObject([{ email: 'bob@example.com' }]);
    clock.now += DAY;
    expect([await top(), (await ann.read()).me]).toEqual([[], undefined]);
    for (const table of ['players', 'devices', 'consents', 'sign_ups'])
      expect(await rowsOf(table)).toEqual([]);
  });

  test('the site hears of each sign-up, entry, reward and erasure, also after it failed to', async () => {
    const events = [];
    let isDown = true;
    const onEvent = (event) => (isDown ? Promise.reject(new Error('Down')) : events.push(event));
    const { signedUp, contest, clock, heard, top } = await open({
      onEvent,
      rewards: [{ score: 1, codes: ['A'] }],
    });
    const ann = await signedUp('ann@example.com', { optIns: ['news'] });
    const { entry, score } = await ann.play(2);
    expect([score, new Set(heard())]).toEqual([2, new Set(['Down'])]);
    isDown = false;
    for (let i = 0; i < 2; i++, await top()) clock.now += HOUR;
    const [{ player }] = await contest.players();
    await contest.erase(player);
    const who = { player, email: 'ann@example.com' };
    expect(events.toSorted((a, b) => a.type.localeCompare(b.type))).toMatchObject([
      { type: 'entry', entry, score: 2, late: false, ...who },
      { type: 'erasure', player, email: undefined },
      { type: 'reward', score: 1, code: 'A', ...who },
      { type: 'sign-up', optIns: { news: true }, at: new Date('2027-03-03T12:00Z'), ...who },
    ]);
  });
});
