import { expect, test } from 'vitest';
import { randomOf } from './random.js';
import { createBrowser, createDisk, wait } from './tabs.js';

const SETTLED_MS = 120_000;
/** Each visitor writes letters of their own, so that a game in the wrong place shows. */
const LETTERS = { ann: 'ab', bob: 'cd' };

/** Drives tabs at random, and notes what the visitors have a right to find again. */
async function playAtRandom(seed, kind) {
  const { below, pick } = randomOf(seed);
  const isAsync = kind !== 'localStorage';
  const remote = () => createDisk({ delay: () => below(400), fails: () => below(10) === 0 });
  const disks = { ann: remote(), bob: remote() };
  const shared = disks.ann.storage();
  const browser = createBrowser();
  const gameSeed = seed % 2 ? 'same' : undefined;
  const propsOf = (who) => ({
    seed: gameSeed,
    storageKey: kind === 'a storage each' ? 'site' : who,
    storage: { 'one storage': shared, 'a storage each': disks[who].storage() }[kind],
  });

  const owed = { ann: new Set(), bob: new Set() };
  /** Two tabs may hold one state of a game. If either is done with it, that holds for both. */
  const forgone = [];
  const best = { ann: 0, bob: 0 };
  const open = (who) => ({ who, tab: browser.openTab(propsOf(who)) });
  const seats = Array.from({ length: 2 + (seed % 3 ? 1 : 0) }, () => open('ann'));

  function owe({ who, tab }) {
    const isDone = forgone.some(([by, text]) => by !== tab && text.startsWith(tab.text()));
    if (tab.text() && !isDone) owed[who].add(tab.text());
  }
  /** The visitor is done with this game, and so with every earlier state of it. */
  function forgo({ who, tab }) {
    forgone.push([tab, tab.text()]);
    for (const text of owed[who]) if (tab.text().startsWith(text)) owed[who].delete(text);
  }

  function play(seat) {
    const { who, tab } = seat;
    if (tab.screen().phase === 'over') tab.reset();
    tab.play(Array.from({ length: 12 + below(20) }, () => pick(LETTERS[who])));
    owe(seat);
    best[who] = Math.max(best[who], tab.text().length);
  }

  const moves = [
    play,
    play,
    play,
    () => wait(below(4000)),
    () => wait(below(4000)),
    (seat) => seat.tab.pause(),
    (seat) => seat.tab.hide(),
    (seat) => seat.tab.reopen(),
    (seat) => seat.tab.update(propsOf(seat.who)),
    function finish(seat) {
      forgo(seat);
      seat.tab.play('.');
    },
    function newGame(seat) {
      forgo(seat);
      seat.tab.restart();
    },
    function undo(seat) {
      forgo(seat);
      if (seat.tab.undo()) owe(seat);
    },
    function reload(seat) {
      if (isAsync) seat.tab.unmount();
      else seat.tab.close();
      Object.assign(seat, open(seat.who));
    },
    async function changeVisitor(seat) {
      seat.who = seat.who === 'ann' ? 'bob' : 'ann';
      seat.tab.update(propsOf(seat.who));
      if (kind === 'a storage each') await wait(SETTLED_MS);
    },
  ];
  for (let i = 0; i < 40; i++) await pick(moves)(pick(seats));
  for (const { tab } of seats) tab.unmount();
  await wait(SETTLED_MS);
  for (const disk of Object.values(disks)) disk.fails = () => false;
  return { owed, best, visit: (who) => browser.visit(propsOf(who), 5000) };
}

/** The game that has come back, and then each one that is offered. */
async function gamesFoundIn(tab) {
  const found = [];
  while (tab.text() && !found.includes(tab.text())) {
    found.push(tab.text());
    tab.session.openOtherGame();
    await wait();
    await wait(5000);
  }
  return found;
}

test.each(['localStorage', 'one storage', 'a storage each'])(
  'with %s, tabs that do anything in any order lose nothing, and mix nothing up',
  async (kind) => {
    let gamesOwed = 0;
    for (let seed = 0; seed < 60; seed++) {
      const { owed, best, visit } = await playAtRandom(seed, kind);
      for (const who of ['ann', 'bob']) {
        const where = `${who}, seed ${seed}`;
        const tab = await visit(who);
        expect(tab.screen().best, where).toBe(best[who]);
        const found = await gamesFoundIn(tab);
        expect(found.join(''), where).toMatch(new RegExp(`^[${LETTERS[who]}]*$`));
        const lost = [...owed[who]].filter((text) => !found.some((each) => each.startsWith(text)));
        expect(lost, where).toEqual([]);
        const furthest = Math.max(0, ...[...owed[who]].map(({ length }) => length));
        expect(found[0]?.length ?? 0, where).toBeGreaterThanOrEqual(furthest);
        gamesOwed += owed[who].size;
        tab.unmount();
        await wait(5000);
      }
    }
    expect(gamesOwed).toBeGreaterThan(100);
  },
);
