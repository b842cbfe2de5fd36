import { createStore } from 'zustand/vanilla';
import { refuse } from '../engine/core/refuse.js';
import type { Page } from './core.js';
import { whenDownloaded } from './download.js';
import { keepUp, stopAll, type Stop } from './lifetime.js';
import type { SortedProps } from './props.js';
import type { RaceRequest } from './raceSource.js';
import type { Source, SourceHost } from './source.js';

/** The props, and the sources that have been downloaded for them. */
interface Candidates {
  props: SortedProps;
  /** The share code in the page's address. */
  challenge?: string;
  contest?: Source;
  /** `false` if the game to race cannot be raced here. */
  race?: Source | false;
}

/** The recorded game that is to be raced. */
const replayToRace = ({ props: { settings }, challenge }: Candidates) =>
  settings.ghost || (settings.challenge && challenge);

/**
 * A race comes before a contest, and a contest before plain play. Outside a contest,
 * `storage/lazySaving.ts` keeps the games of either of the others, and brings them back.
 */
function pick(candidates: Candidates): Source {
  const { props, contest, race } = candidates;
  const { contest: address, getSeed } = props.settings;
  if (replayToRace(candidates) && race !== false) {
    return race ? { ...race, best: contest?.best } : { kind: 'race', isLoading: true };
  }
  if (address) return contest ?? { kind: 'contest', isLoading: true, needsButton: true };
  const drawSeed = async () =>
    (await getSeed?.()) ?? refuse('A seed', undefined, 'an integer or a string');
  return { kind: 'plain', drawSeed: getSeed && drawSeed };
}

/** The game to race. One from a link waits for the rules that it must have been played by. */
function raceRequestOf(candidates: Candidates): RaceRequest | undefined {
  const replay = replayToRace(candidates);
  const { ghost, contest, fit } = candidates.props.settings;
  if (!replay) return undefined;
  if (ghost) return { replay };
  const rules = contest ? candidates.contest?.rules : candidates.props.rules;
  const { fetchEntry } = candidates.contest ?? {};
  return rules && { replay, required: { rules, isFitted: !!fit && !contest }, fetchEntry };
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

/** Downloads the sources that the props ask for, and calls back whenever the one in force may have changed. */
export function createSources(props: SortedProps, onChange: () => void) {
  const candidates = createStore<Candidates>(() => ({ props }));
  let current = pick(candidates.getState());
  candidates.subscribe(() => {
    current = pick(candidates.getState());
    onChange();
  });

  function openContest(host: SourceHost, page: Page, address: string): Stop {
    return whenDownloaded(
      () => import('./contest/contestSource.js'),
      (code) =>
        code.openContest(host, page, address, (contest) => candidates.setState({ contest })),
      host.report,
    );
  }

  function openRace(host: SourceHost, request: RaceRequest): Stop {
    return whenDownloaded(
      () => import('./raceSource.js'),
      (code) => code.openRace(host, request, (race) => candidates.setState({ race })),
      host.report,
    );
  }

  return {
    current: () => current,
    ruleProps: () => candidates.getState().props.rules,
    setProps: (props: SortedProps) => candidates.setState({ props }),
    setChallenge: (challenge: string | undefined) => candidates.setState({ challenge }),
    open: (host: SourceHost, page: Page): Stop =>
      stopAll(
        keepUp(
          candidates,
          ({ props }) => props.settings.contest,
          (address) => (address ? openContest(host, page, address) : undefined),
        ),
        keepUp(candidates, raceRequestOf, (request) => request && openRace(host, request)),
      ),
  };
}
