import { Game, Leaderboard } from 'grid-arcade';
import { afterEach, vi } from 'vitest';
import { createContestInPage, serveInPage } from '../../../src/stories/contests/serveInPage.js';
import { clicker, clicks } from '../../server/clicker.js';
import { mount, until } from './mount.js';

let addresses = 0;

/** Serves a handler at an address of its own, behind a network that a test can break. */
function connect(handler) {
  const link = { address: `/contest-${addresses++}`, sent: [], network: undefined };
  serveInPage(link.address, async (request) => {
    const body = await request.clone().json();
    link.sent.push(body);
    const pass = () => handler(request);
    return (await link.network?.(body, pass)) ?? pass();
  });
  return link;
}

/** A network that is down. */
export const offline = () => Promise.reject(new TypeError('Failed to fetch'));

/** A network that delivers requests and loses their answers. */
export const losingAnswers = (_, pass) => pass().then(offline);

/** A real contest of the clicker, in which each click is a point. */
export function openContest(settings = {}) {
  const contest = createContestInPage({ game: clicker, options: { tickMs: 20 }, ...settings });
  const link = connect(contest.handler);

  /** Enters a game of another player's. */
  async function addRival(name, score) {
    const key = `${addresses++}`.padEnd(20, '-');
    async function ask(action, fields) {
      const body = JSON.stringify({ action, key, ...fields });
      return (await contest.handler(new Request(link.address, { method: 'POST', body }))).json();
    }
    const started = await ask('start', { nonce: key });
    await ask('enter', { attempt: started.attempt, replay: clicks(score, started) });
    await ask('name', { name });
  }

  const scores = async () => (await contest.entries()).map(({ score }) => score);

  /** The same contest as a page that is loaded anew finds it: with nothing but what was stored. */
  function inNewPage() {
    const next = Object.assign(connect(contest.handler), { contest, scores, inNewPage });
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.endsWith(this.address)) localStorage[key.replace(this.address, next.address)] = value;
    }
    return next;
  }

  return Object.assign(link, { contest, addRival, inNewPage, scores });
}

/** A server that takes requests and never answers. */
export const hung = () => new Promise(() => {});

/** Ends a page, and gives the link of the next. A tab that is `closed` hears of it, and one that `crashed` does not. */
export function leavePage(link, game, how = 'closed') {
  if (how === 'closed') dispatchEvent(new Event('pagehide'));
  const next = Object.assign(link.inNewPage(), { network: link.network });
  link.network = hung;
  game.unmount();
  return next;
}

/** Mends a link's network, and tells the page. */
export function backOnline(link) {
  link.network = undefined;
  dispatchEvent(new Event('online'));
}

/** Gives the page and the server one clock that a test can put forward. It starts at noon UTC on 1 March. */
export function takeClock() {
  const real = Date.now;
  let shift = 0;
  const now = () => real() + shift;
  const set = (moment) => void (shift = new Date(moment) - real());
  set('2031-03-01T12:00Z');
  vi.spyOn(Date, 'now').mockImplementation(now);
  return { now, set };
}

function ContestPage({ leaderboard, ...props }) {
  return (
    <>
      <Game game={clicker} {...props} />
      {leaderboard && <Leaderboard contest={props.contest} {...leaderboard} />}
    </>
  );
}

/** Mounts the clicker, with the verbs of one who plays it. */
export async function mountClicker(props, options) {
  const game = await mount(ContestPage, { style: { width: 380 }, ...props }, options);
  function act(action) {
    game.ref.current.press(action);
    game.step();
  }
  return Object.assign(game, {
    shows: (text) => until(() => game.text().match(text)),
    async begin(button = 'Play') {
      (await game.button(button)).click();
      await until(() => game.phase() === 'playing');
    },
    score(points) {
      while (points--) act('click');
    },
    finish(points = 0) {
      game.score(points);
      act('quit');
    },
  });
}

afterEach(() => localStorage.clear());
