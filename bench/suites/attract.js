import { setTimeout as sleep } from 'node:timers/promises';
import { fixed, judged, table } from '../harness/table.js';
import { watchPlay } from '../harness/watch.js';

export const rounds = 2;

const caseOf = (visible, games) => ({
  name: `${visible} of ${games} visible`,
  page: 'kit/attract.jsx',
  props: { games, visible },
  viewport: { width: 1500, height: 1400 },
});

export const cases = [caseOf(2, 2), caseOf(2, 20), caseOf(10, 20), caseOf(20, 20)];

export async function measure({ props }, settings, tab) {
  const { main, all, seconds, playing } = await watchPlay(tab, settings, async () => {
    const before = await tab.probe('decisions');
    await sleep(settings.window);
    const after = await tab.probe('decisions');
    return { playing: after.filter((count, game) => count > before[game]).length };
  });
  if (playing < props.visible) throw new Error(`Only ${playing} games are playing.`);
  return { main: main / seconds, all: all / seconds, awake: playing - props.visible };
}

export const report = (results) =>
  table(
    'Games in attract mode, in ms of CPU a second',
    ['', 'main thread', 'for each visible game', 'all processes', 'unseen games that played'],
    results.map(({ name, props, main, all, awake }) => [
      name,
      ...[main, main / props.visible, all].map((ms) => fixed(ms)),
      judged(fixed(awake, 0), awake === 0),
    ]),
  );
