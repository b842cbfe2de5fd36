import { Game, Leaderboard } from 'grid-arcade';
import { afterEach } from 'vitest';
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

  /** The same contest as a page that is loaded anew finds it: with nothing but what was stored. */
  function inNewPage() {
    const next = connect(contest.handler);
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.endsWith(link.address)) localStorage[key.replace(link.address, next.address)] = value;
    }
    return next;
  }

  const scores = async () => (await contest.entries()).map(({ score }) => score);
  return Object.assign(link, { contest, addRival, inNewPage, scores });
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
