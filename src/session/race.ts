import type { Game } from '../engine/core/game.js';
import { checkSameOptions, openInSteps } from '../engine/replay/open.js';
import { readJsonInSteps } from '../engine/replay/json.js';
import { checkLimits } from '../engine/replay/limits.js';
import type { ReplayData } from '../engine/replay/record.js';
import { buildTimeline } from '../engine/replay/timeline.js';
import { createGameStore } from '../engine/store/store.js';
import { stopAll, type Stop } from './lifetime.js';
import type { SessionCore } from './session.js';
import { runInSlices } from './slices.js';
import { optionsUnder, type Terms } from './terms.js';

/** A recorded game that is to be raced. */
export interface Rival {
  source: unknown;
  /** The rules that it must have been played by: a stranger's link may not choose the site's. */
  terms?: Terms;
}

/** Plays a rival through. A link to another game gives nothing: that game may be on the page too. */
function* study(game: Game, { source, terms }: Rival) {
  const data = terms ? yield* readJsonInSteps(`${source}`, checkLimits({})) : source;
  if (terms && (data as Partial<ReplayData> | null)?.game !== game.id) return undefined;
  const opened = yield* openInSteps(data, game);
  const { options } = opened.first.frame;
  if (terms) checkSameOptions(options, optionsUnder(terms, game, options));
  return { first: opened.first.frame, timeline: yield* buildTimeline(opened) };
}

/** Shows a rival as a ghost that keeps in step with the session's game, tick for tick. */
export function race(core: SessionCore, rival: Rival): Stop {
  const { game, store, show, setNotice, dropNotice } = core;
  let stopFollowing: Stop | undefined;

  function refuse(error: unknown) {
    show({ ghost: false });
    setNotice('noGhost');
    stopFollowing = store.onTick(() => dropNotice('noGhost'));
    core.report(error);
  }

  const stopStudying = runInSlices(
    study(game, rival),
    (studied) => {
      if (!studied) return show({ ghost: false });
      const { first, timeline } = studied;
      const rules = { ...first.options, seed: first.seed };
      const ghostStore = createGameStore(game, rules, { records: false });
      const follow = () =>
        ghostStore.setState({ frame: timeline.frameAt(store.getState().frame.tick) });
      const score = Math.max(...timeline.frameAt(timeline.ticks).status.scores);
      stopFollowing = store.subscribe(follow);
      show({ ghost: { rules, store: ghostStore, score } });
      follow();
    },
    refuse,
  );
  return stopAll(
    stopStudying,
    () => stopFollowing?.(),
    () => dropNotice('noGhost'),
    () => show({ ghost: undefined }),
  );
}
