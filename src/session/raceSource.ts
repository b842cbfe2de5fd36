import type { Game } from '../engine/core/game.js';
import { checkSameOptions, openInSteps } from '../engine/replay/open.js';
import { readJsonInSteps } from '../engine/replay/json.js';
import { checkLimits } from '../engine/replay/limits.js';
import type { ReplayData } from '../engine/replay/record.js';
import { buildTimeline } from '../engine/replay/timeline.js';
import { stopAll, type Stop } from './lifetime.js';
import { createPlayback } from './playback.js';
import { runInSlices } from './slices.js';
import type { Source, SourceHost } from './source.js';
import { optionsUnder, type Terms } from './terms.js';

/** A recorded game that is to be raced. */
export interface Rival {
  replay: unknown;
  /** The rules that it must have been played by: a stranger's link may not choose the site's. */
  terms?: Terms;
  /** Gets the game of a link that only names a contest's entry. */
  fetchEntry?: Source['fetchEntry'];
}

/** What a link has in place of a share code, before the id of an entry. */
const ENTRY = /^entry\.(\w+)/;

/** Plays a rival through. A link to another game gives nothing: that game may be on the page too. */
function* study(game: Game, { replay, terms }: Rival) {
  const data = terms ? yield* readJsonInSteps(`${replay}`, checkLimits({})) : replay;
  if (terms && (data as Partial<ReplayData> | null)?.game !== game.id) return undefined;
  const opened = yield* openInSteps(data, game);
  const { options } = opened.first.frame;
  if (terms) checkSameOptions(options, optionsUnder(terms, game, options));
  return { first: opened.first.frame, timeline: yield* buildTimeline(opened) };
}

/** Shows a rival as a ghost that keeps in step with the session's game, tick for tick. */
export function openRace(
  host: SourceHost,
  rival: Rival,
  offer: (race: Source | false | undefined) => void,
): Stop {
  const { game, store, setNotice, dropNotice } = host;
  let isStopped = false;
  let stopStudying: Stop | undefined;
  let stopFollowing: Stop | undefined;

  function refuse(error: unknown) {
    offer(false);
    setNotice('noGhost');
    stopFollowing = store.onTick(() => dropNotice('noGhost'));
    host.report(error);
  }

  function begin(replay: unknown, name?: string) {
    stopStudying = runInSlices(
      study(game, { ...rival, replay }),
      (studied) => {
        if (!studied) return offer(false);
        const { first, timeline } = studied;
        const rules = { ...first.options, seed: first.seed };
        const ghostStore = createPlayback(first);
        const follow = () =>
          ghostStore.setState({ frame: timeline.frameAt(store.getState().frame.tick) });
        const score = Math.max(...timeline.frameAt(timeline.ticks).status.scores);
        stopFollowing = store.subscribe(follow);
        offer({ kind: 'race', rules, ghost: { store: ghostStore, score, name } });
        follow();
      },
      refuse,
    );
  }

  const entry = rival.terms && ENTRY.exec(`${rival.replay}`)?.[1];
  if (!entry) begin(rival.replay);
  // Without a contest, the link is meant for another game on the page.
  else if (!rival.fetchEntry) offer(false);
  else {
    rival.fetchEntry(entry).then(
      ({ replay, name }) => isStopped || begin(replay, name),
      (error) => isStopped || refuse(error),
    );
  }
  return stopAll(
    () => (isStopped = true),
    () => stopStudying?.(),
    () => stopFollowing?.(),
    () => dropNotice('noGhost'),
    () => offer(undefined),
  );
}
