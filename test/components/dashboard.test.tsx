import axe from 'axe-core';
import { ContestDashboard } from 'grid-arcade';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { clicker } from '../server/clicker.js';
import { offline, openContest } from './setup/contest.js';
import { addToPage, renderGame, until } from './setup/mount.js';
import { resizeWindow } from './setup/screenSize.js';

const password = 'a long enough password';
const DAY_MS = 86_400_000;

afterEach(() => sessionStorage.clear());

/** A contest whose organiser needs no password, with players by their scores. */
async function contestOf(scores, settings = {}) {
  const link = openContest({ dashboard: { allow: () => true }, ...settings });
  for (const [name, score] of Object.entries(scores)) await link.addRival(name, score);
  return link;
}

function mountDashboard({ address }, props = {}, options = {}) {
  const all = { contest: address, game: clicker, ...props };
  const view = renderGame(ContestDashboard, all, { wrapper: StrictMode, ...options });
  const topmost = () => [...document.querySelectorAll('dialog')].at(-1) ?? view.ref.current;
  const buttonNamed = (name) =>
    [...topmost().querySelectorAll('button:not([aria-disabled])')].find(
      (button) => (button.ariaLabel ?? button.textContent) === name,
    );
  const names = () =>
    [...view.ref.current.querySelectorAll('[role=tabpanel] tbody bdi')].map(
      (name) => name.textContent,
    );
  async function press(...buttons) {
    for (const name of buttons) (await until(() => buttonNamed(name))).click();
  }
  return {
    ...view,
    names,
    press,
    shows: (text) => until(() => topmost().innerText.match(text)),
    lists: (...wanted) => until(() => `${names()}` === `${wanted}`),
    /** Says yes to the question that is asked, and waits for it to go. */
    async confirm(verb) {
      await until(() => view.find('[role=alertdialog]'));
      await press(verb);
      await until(() => !view.find('[role=alertdialog]'));
    },
  };
}

async function logIn(view, typed) {
  await until(() => view.find('[type=password]'));
  await page.getByLabelText('Password').fill(typed);
  await view.press('Log in');
}

test('shows nothing before the password, keeps the log-in for the tab, and logs out', async () => {
  const link = await contestOf({ Adder: 1 }, { dashboard: { password } });
  const first = mountDashboard(link);
  await logIn(first, 'a wrong one');
  await first.shows('The password is wrong.');
  await logIn(first, password);
  await first.shows(/Entries\s+1/);
  first.unmount();

  const second = mountDashboard(link);
  await second.press('Leaderboard');
  await second.lists('Adder');
  await second.press('Log out');
  await second.shows('Log in with');
  expect([second.names(), sessionStorage.length]).toEqual([[], 0]);
  await until(() => link.sent.at(-1).action === 'log-out');
});

test('asks for the password again once the log-in has run out', async () => {
  let now = Date.now();
  const view = mountDashboard(await contestOf({}, { dashboard: { password }, now: () => now }));
  await logIn(view, password);
  await view.shows('Nobody has played yet.');
  now += DAY_MS;
  await view.press('Players');
  await view.shows('Log in with');
});

test('explains a dashboard that is off, and one that the site does not allow', async () => {
  const off = mountDashboard(openContest());
  await off.shows('dashboard is off');
  off.unmount();

  let isAllowed = false;
  const view = mountDashboard(openContest({ dashboard: { allow: () => isAllowed } }));
  await view.shows('You have no access');
  isAllowed = true;
  await view.press('Try again');
  await view.shows('Participation');
  expect(view.text()).not.toContain('Log out');
});

test('an outage is told and tried again, and a failed action keeps its question open', async () => {
  const link = Object.assign(await contestOf({ Adder: 1 }), { network: offline });
  const onError = vi.fn();
  const view = mountDashboard(link, { onError });
  await view.shows('cannot be reached');
  expect(onError.mock.calls[0][0].message).toContain('Failed to fetch');
  link.network = undefined;
  await view.press('Try again', 'Leaderboard', 'Hide Adder, 1');
  link.network = offline;
  await view.press('Hide');
  await view.shows(/Hide the score[^]*cannot be reached/);
  link.network = undefined;
  await view.confirm('Hide');
  await view.shows('No entries yet.');
});

test("charts each day, and has each day's leaderboard with odd pace marked", async () => {
  let now = Date.parse('2027-03-01T12:00Z');
  let stepMs = 100;
  const link = await contestOf(
    { Adder: 1, Boa: 2 },
    { period: 'daily', now: () => (now += stepMs) },
  );
  now += 2 * DAY_MS;
  stepMs = 60_000;
  await link.addRival('Cobra', 3);
  const view = mountDashboard(link);
  await view.shows(/New players\s+3/);
  await page.getByText('Show as a table').click();
  await view.shows(/3 Mar\s+1\s+1\s+1\s+2 Mar\s+0\s+0\s+0\s+1 Mar\s+2\s+2\s+2/);
  const lines = () => view.find('[role=img]').querySelectorAll('g').length;
  expect(lines()).toBe(3);
  await view.press('Entries 3');
  await until(() => lines() === 2);

  await view.press('Leaderboard');
  await view.shows(/Cobra\s+Odd pace/);
  await page.getByLabelText('Show').selectOptions('2027-03-01');
  await view.lists('Boa', 'Adder');
  expect(view.find('table').innerText).not.toContain('Odd pace');
});

test('hides an entry only after a yes, plays it back while hidden, and restores it', async () => {
  const link = await contestOf({ Adder: 1, Boa: 2 });
  const view = mountDashboard(link);
  await view.press('Leaderboard', 'Hide Boa, 2');
  await view.shows('Hide the score of 2 by Boa?');
  await userEvent.keyboard('{Enter}');
  await until(() => !view.find('dialog'));
  expect(await link.contest.leaderboard()).toHaveLength(2);

  await view.press('Hide Boa, 2');
  await view.confirm('Hide');
  await view.lists('Adder');
  await page.getByLabelText('Show').selectOptions('all');
  await view.shows(/Boa\s+Hidden/);
  await view.press('Watch Boa, 2');
  await view.shows('Game over');
  await view.press('Close', 'Restore Boa, 2');
  await view.confirm('Restore');
  expect(await link.contest.leaderboard()).toHaveLength(2);
});

test('finds a player, and renames, bans and erases them', async () => {
  const link = await contestOf({ Adder: 1, Boa: 2 });
  const view = mountDashboard(link);
  await view.press('Players');
  await page.getByRole('searchbox').fill('bo');
  await view.lists('Boa');
  await view.press('Boa', 'Rename');
  await page.getByLabelText('New name').fill('W'.repeat(30));
  await view.press('Rename');
  await view.shows(/24 characters/);
  await page.getByLabelText('New name').fill('<b>Boa</b>');
  await view.confirm('Rename');
  await view.lists('<b>Boa</b>');

  await view.press('Ban');
  await view.confirm('Ban');
  await view.shows('Lift ban');
  expect(await link.contest.leaderboard()).toMatchObject([{ name: 'Adder' }]);
  await view.press('Erase');
  await view.confirm('Erase');
  await view.shows('Nobody matches “bo”.');
  expect(await link.contest.players()).toMatchObject([{ name: 'Adder' }]);
});

test('shows the codes left, and releases a reward that is held', async () => {
  const rewards = [{ score: 1, label: 'A mug', codes: ['MUG-1', 'MUG-2'] }];
  const link = await contestOf({ Adder: 1, Boa: 2 }, { rewards, limits: { networkCodes: 1 } });
  const view = mountDashboard(link);
  await view.shows(/Codes left\s+1\s+Given\s+1\s+Held\s+1/);
  await view.press('Rewards', 'Release A mug to Boa');
  await view.confirm('Release');
  await view.shows(/No codes left[^]*Given\s+2\s+Held\s+0/);
  await page.getByLabelText('Show').selectOptions('given');
  await view.shows(/Boa\s+A mug\s+MUG-2/);
});

test('draws above a score, lists earlier draws, and says when nobody is left', async () => {
  const link = await contestOf({ Adder: 1, Boa: 2, Cobra: 3 });
  await link.contest.draw({ minScore: 3 });
  const view = mountDashboard(link);
  await view.press('Draws');
  await page.getByLabelText('Least score').fill('2');
  await view.press('Draw winners');
  await view.confirm('Draw');
  await view.shows(/Draw 2[^]*1 entrant[^]*Boa[^]*Draw 1[^]*Cobra/);
  await view.press('Draw winners', 'Draw');
  await view.shows('There is nobody to draw');
});

test('a draw whose answer was lost is not made twice', async () => {
  const link = await contestOf({ Adder: 1, Boa: 2 });
  const view = mountDashboard(link, { onError() {} });
  link.network = ({ call }, send) => (call === 'draw' ? send().then(offline) : undefined);
  await view.press('Draws', 'Draw winners', 'Draw');
  await view.shows('cannot be reached');
  await view.press('Draw');
  await view.shows('A draw has just been made.');
  await view.press('Cancel');
  await view.shows('Draw 1');
  expect(await link.contest.draws()).toHaveLength(1);
});

test('pages a long list, and turns back when its last page has emptied', async () => {
  const scores = Array.from({ length: 21 }, (_, index) => [`P${index + 1}`, index + 1]);
  const view = mountDashboard(
    await contestOf(Object.fromEntries(scores), { options: { tickMs: 1 } }),
  );
  await view.press('Leaderboard');
  await view.shows('Rows 1 to 20');
  await view.press('Next');
  await view.lists('P1');
  await view.press('Hide P1, 1');
  await view.confirm('Hide');
  await until(() => view.names().length === 20);
  expect(view.text()).not.toContain('Next');
});

test.each([
  ['a light desktop', 1100, 'color: #111; background: #fff'],
  ['a dark phone', 320, 'color: #eee; background: #111'],
])(
  'on %s every page fits and passes axe, whatever the site does to bare elements',
  async (_, width, colors) => {
    await resizeWindow(width, 800);
    addToPage('<style>button, th, h3 { color: #777; min-width: 400px }</style>');
    const name = 'W'.repeat(24);
    const rewards = [{ score: 1, label: 'A mug', codes: ['MUG-1'] }];
    const link = await contestOf({ Adder: 1, [name]: 2 }, { rewards, limits: { networkCodes: 1 } });
    await link.contest.draw();
    const container = addToPage(`<main style="${colors}"></main>`);
    const view = mountDashboard(link, {}, { container });
    const steps = {
      Overview: 'Codes left',
      Rewards: 'Release',
      Draws: 'Winners\n+\\w',
      Players: name,
      Leaderboard: name,
      [name]: 'Release',
      Erase: 'for good',
    };
    for (const [button, text] of Object.entries(steps)) {
      await view.press(button);
      await view.shows(text);
      const { violations } = await axe.run(container);
      expect(violations.map(({ id, nodes }) => [button, id, nodes[0].html])).toEqual([]);
      for (const box of container.querySelectorAll('section, dialog')) {
        expect(box.scrollWidth, button).toBeLessThanOrEqual(box.clientWidth);
      }
    }
  },
);

test('renders on a server, refuses a missing contest, and takes its styles away with it', async () => {
  expect(renderToString(<ContestDashboard contest="/api" />)).toContain('Loading…');
  const view = mountDashboard(await contestOf({}), { onError() {} });
  await view.shows('Participation');
  expect(document.adoptedStyleSheets).toHaveLength(1);
  view.update({ contest: undefined });
  await view.shows('contest must be the address of a contest');
  expect(document.adoptedStyleSheets).toEqual([]);
});
