import { expect, test } from 'vitest';
import { randomOf } from '../session/random.js';
import {
  backOnline,
  leavePage,
  losingAnswers,
  mountClicker,
  offline,
  openContest,
  takeClock,
} from './setup/contest.js';
import { settle, until } from './setup/mount.js';

const ATTEMPTS = 3;
const DAY_MS = 86_400_000;
const rewards = [2, 4].map((score) => ({ score, codes: [`CODE-${score}`] }));
const dayOf = (moment) => new Date(moment).toISOString().slice(0, 10);

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'through reloads, outages, closed tabs and midnights, the page says what the database holds (seed %i)',
  async (seed) => {
    const { below, pick } = randomOf(seed);
    const { now, set } = takeClock();
    const terms = { period: 'daily', attempts: ATTEMPTS, attemptsPeriod: 'daily', rewards };
    let link = openContest({ ...terms, options: { tickMs: 1 }, now });
    const { contest } = link;
    const props = { controls: { stepMode: true }, leaderboard: { onError() {} }, onError() {} };
    const visit = () => mountClicker({ contest: link.address, ...props });
    let game = await visit();
    /** The score of each game that has moved and ended, from the first. */
    const ended = [];
    /** Whether the visitor has yet to see what became of the last of them. */
    let isUntold = false;

    const score = () => game.frame().status.scores[0];
    const isPlaying = () => game.phase() === 'playing';
    function noteEnd() {
      if (!isPlaying() || !game.tick()) return;
      ended.push(score());
      isUntold = true;
    }

    async function leave(how) {
      const kept = () => JSON.parse(localStorage[`grid-arcade:contest:${link.address}`]).parcels;
      const isDrafted = () => kept().some((each) => each.isDraft && each.score === score());
      if (how === 'crashed' && isPlaying() && game.tick()) await until(isDrafted);
      noteEnd();
      link = leavePage(link, game, how);
      await settle();
      game = await visit();
    }

    async function goOn() {
      if (isPlaying()) return game.score(1 + below(2));
      const button = game.find('.ga-card > .ga-button');
      if (!button) return;
      const before = link.sent.length;
      button.click();
      await until(() => link.sent.slice(before).some(({ action }) => action === 'start'));
      await until(() => (link.network ? game.text().includes('cannot be reached') : isPlaying()));
      if (isPlaying()) isUntold = false;
    }

    const moves = [
      goOn,
      goOn,
      goOn,
      goOn,
      function finish() {
        if (!isPlaying()) return;
        game.score(1);
        noteEnd();
        game.finish();
      },
      () => leave('closed'),
      () => leave('crashed'),
      () =>
        link.network || below(2)
          ? backOnline(link)
          : (link.network = pick([offline, losingAnswers])),
      function midnight() {
        set((Math.floor(now() / DAY_MS) + 1) * DAY_MS + pick([1000, DAY_MS / 2]));
        dispatchEvent(new Event('online'));
      },
    ];

    /** What is wrong with the page, as a list. */
    async function faults() {
      const entries = (await contest.entries()).reverse();
      const scores = entries.map((entry) => entry.score);
      const text = game.text();
      const card = game.find('.ga-screen')?.innerText ?? '';
      const found = [];
      const check = (rule, holds) => holds || found.push(`${rule}: ${text} / ${scores} / ${ended}`);
      if (link.network) {
        const isUnsent = entries.length < ended.length;
        check('claims nothing unsent', !isUnsent || !/counted|Rank \d/.test(card));
        return found;
      }

      check('every game is entered', `${scores.toSorted()}` === `${ended.toSorted()}`);
      const codes = (await contest.rewards()).map(({ code }) => code).sort();
      check('each code once', `${text.match(/CODE-\d/g)?.sort() ?? ''}` === `${codes}`);
      if (isPlaying()) return found;

      const [mine] = await contest.leaderboard();
      const best = game.find('.ga-score').innerText.match(/Best (\d+)/)?.[1] ?? 0;
      check('Best', Number(best) === (mine?.score ?? 0));
      const left = ATTEMPTS - entries.filter(({ period }) => period === dayOf(now())).length;
      check('games left', card.includes(left ? `Games left: ${left}` : 'You can play again'));
      check('Play', !!game.find('.ga-card > .ga-button') === left > 0);

      const last = entries.at(-1);
      if (!last || !(isUntold || game.phase() === 'over')) return found;
      const day = `March ${Number(last.period.slice(-2))}.`;
      const isToday = last.period === dayOf(now());
      if (last.late) check('late', card.includes(`too late to be ranked for ${day}`));
      else if (!isToday) check('other day', card.includes(`counted for ${day}`));
      else if (game.phase() === 'over') check('rank', /rank 1 of 1/i.test(card));
      else check('counted', card.includes(`counted, with a score of ${last.score}.`));
      return found;
    }

    for (let step = 0; step < 40; step++) {
      await pick(moves)();
      await settle();
      await expect.poll(faults, { timeout: 15_000, message: `step ${step}` }).toEqual([]);
      if (game.phase() === 'over' && !link.network) isUntold = false;
    }
    expect(ended.length).toBeGreaterThan(0);
  },
);
