import type { StartOptions } from '../engine/core/game.js';
import type { Seed } from '../engine/core/random.js';
import { refuse } from '../engine/core/refuse.js';
import { whenDownloaded } from './download.js';
import { keepUp, stopAll, until, type Stop } from './lifetime.js';
import type { SortedProps } from './props.js';
import type { ScreenState } from './screen.js';
import type { Page, SessionCore } from './session.js';

/** What the stakes need of their session. */
interface Owner {
  ruleProps(): StartOptions;
  reset(): void;
}

/** Throws an error that names a prop under which a contest would refuse an honest player's game. */
export function checkContestProps({ rules, settings }: SortedProps): void {
  if (!settings.contest) return;
  const clashes: [prop: string, isGiven: unknown, reason: string][] = [
    ['seed', rules.seed !== undefined, 'the server issues each seed'],
    ['getSeed', settings.getSeed, 'the server issues each seed'],
    ['speed', settings.speed !== 1, 'everybody plays at one pace'],
    ['pilots', settings.pilots.some(Boolean), 'it ranks people'],
    ['resume', settings.resume, 'each game begins on the server'],
    ['autoSave', settings.autoSave, 'a game that is left is entered with the score it has reached'],
  ];
  for (const [prop, isGiven, reason] of clashes) {
    if (isGiven) throw new Error(`${prop} cannot be used with contest: ${reason}.`);
  }
}

/** The recorded game that is to be raced, whether or not it has been opened yet. */
const rivalOf = ({ settings, challenge }: ScreenState) =>
  settings.ghost || (settings.challenge && challenge);

/** Whether it is known what the next game is played for. */
function isSettled(screen: ScreenState): boolean {
  const { settings, ghost, entrant } = screen;
  if (rivalOf(screen) && ghost !== false) return !!ghost;
  return !settings.contest || !!entrant;
}

/** The rules that take the place of the rule props, if any: a ghost's, or else a contest's. */
export function imposedRules(screen: ScreenState): StartOptions | 'unknown' | undefined {
  if (!isSettled(screen)) return 'unknown';
  return screen.ghost ? screen.ghost.rules : screen.entrant?.rules;
}

/** What a game is played for: a place in a contest, or beating a ghost. Their code comes on demand. */
export function createStakes(core: SessionCore, owner: Owner) {
  const { store, screen, settings, report } = core;

  /** Gives nothing if a contest lets no game begin. */
  async function drawSeed(): Promise<Seed | undefined> {
    if (!isSettled(screen.getState())) await until(screen, isSettled);
    const { ghost, entrant } = screen.getState();
    const { getSeed } = settings();
    if (ghost) return ghost.rules.seed;
    if (entrant) return entrant.begin();
    if (!getSeed) return store.getState().frame.seed;
    return (await getSeed()) ?? refuse('A seed', undefined, 'an integer or a string');
  }

  /** The game to race. One from a link waits for the rules that it must have been played by. */
  function raceOf(state: ScreenState) {
    const source = rivalOf(state);
    const { ghost, contest, fit } = state.settings;
    if (!source) return undefined;
    if (ghost) return { source };
    const rules = contest ? state.entrant?.rules : owner.ruleProps();
    return rules && { source, terms: { rules, isFitted: !!fit && !contest } };
  }

  return {
    /** Where the next game's seed comes from, unless the store has it already. */
    seedSource(): typeof drawSeed | undefined {
      const state = screen.getState();
      const isAsked = !state.ghost && (state.entrant || state.settings.getSeed);
      return isAsked || !isSettled(state) ? drawSeed : undefined;
    },
    open: (page: Page): Stop =>
      stopAll(
        keepUp(
          screen,
          ({ settings }) => settings.contest,
          (address) => {
            if (!address) return;
            return whenDownloaded(
              () => import('./contest/entrant.js'),
              ({ enterContest }) => enterContest(core, page, address, owner),
              report,
            );
          },
        ),
        keepUp(screen, raceOf, (rival) => {
          if (!rival) return;
          return whenDownloaded(
            () => import('./race.js'),
            ({ race }) => race(core, rival),
            report,
          );
        }),
      ),
  };
}
