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
import { requiredOptions, type RequiredRules } from './requiredRules.js';

/** A recorded game that is to be raced. */
export interface RaceRequest {
  replay: unknown;
  /** The rules that it must have been played by: a stranger's link may not choose the site's. */
  required?: RequiredRules;
  /** Gets the game of a link that only names a contest's entry. */
  fetchEntry?: Source['fetchEntry'];
}

/** What a link has in place of a share code, before the id of an entry. */
const ENTRY = /^entry\.(\w+)/;

/** Plays the recorded game through. A link to another game gives nothing: that game may be on the page too. */
function* loadGhost(game: Game, { replay, required }: RaceRequest) {
  const data = required ? yield* readJsonInSteps(`${replay}`, checkLimits({})) : replay;
  if (required && (data as Partial<ReplayData> | null)?.game !== game.id) return undefined;
  const opened = yield* openInSteps(data, game);
  const { options } = opened.first.frame;
  if (required) checkSameOptions(options, requiredOptions(required, game, options));
  return { first: opened.first.frame, timeline: yield* buildTimeline(opened) };
}

/** Shows a recorded game as a ghost that keeps in step with the session's game, tick for tick. */
export function openRace(
  host: SourceHost,
  request: RaceRequest,
  offer: (race: Source | false | undefined) => void,
): Stop {
  const { game, store, setNotice, dropNotice } = host;
  let isStopped = false;
  let stopLoading: Stop | undefined;
  let stopFollowing: Stop | undefined;

  function reject(error: unknown) {
    offer(false);
    setNotice('noGhost');
    stopFollowing = store.onTick(() => dropNotice('noGhost'));
    host.report(error);
  }

  function begin(replay: unknown, name?: string) {
    stopLoading = runInSlices(
      loadGhost(game, { ...request, replay }),
      (loaded) => {
        if (!loaded) return offer(false);
        const { first, timeline } = loaded;
        const rules = { ...first.options, seed: first.seed };
        const ghostStore = createPlayback(first);
        const follow = () =>
          ghostStore.setState({ frame: timeline.frameAt(store.getState().frame.tick) });
        const score = Math.max(...timeline.frameAt(timeline.ticks).status.scores);
        stopFollowing = store.subscribe(follow);
        offer({ kind: 'race', rules, ghost: { store: ghostStore, score, name } });
        follow();
      },
      reject,
    );
  }

  const entry = request.required && ENTRY.exec(`${request.replay}`)?.[1];
  if (!entry) begin(request.replay);
  // Without a contest, the link is meant for another game on the page.
  else if (!request.fetchEntry) offer(false);
  else {
    request.fetchEntry(entry).then(
      ({ replay, name }) => isStopped || begin(replay, name),
      (error) => isStopped || reject(error),
    );
  }
  return stopAll(
    () => (isStopped = true),
    () => stopLoading?.(),
    () => stopFollowing?.(),
    () => dropNotice('noGhost'),
    () => offer(undefined),
  );
}
