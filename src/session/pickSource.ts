import { createStore } from 'zustand/vanilla';
import { refuse } from '../engine/core/refuse.js';
import type { Page } from './core.js';
import { whenDownloaded } from './download.js';
import { keepUp, stopAll, type Stop } from './lifetime.js';
import type { SortedProps } from './props.js';
import type { Source, SourceHost } from './source.js';

/** The props, and what the sources that they ask for now offer. */
interface Offers {
  props: SortedProps;
  /** The share code in the page's address. */
  challenge?: string;
  contest?: Source;
  /** `false` if the game to race cannot be raced here. */
  race?: Source | false;
}

/** The recorded game that is to be raced. */
const rivalOf = ({ props: { settings }, challenge }: Offers) =>
  settings.ghost || (settings.challenge && challenge);

/**
 * A race comes before a contest, and a contest before plain play. Outside a contest,
 * `storage/savedSource.ts` keeps the games of either of the others, and brings them back.
 */
function pick(offers: Offers): Source {
  const { props, contest, race } = offers;
  const { contest: address, getSeed } = props.settings;
  if (rivalOf(offers) && race !== false) {
    return race ? { ...race, best: contest?.best } : { kind: 'race', isLoading: true };
  }
  if (address) return contest ?? { kind: 'contest', isLoading: true, needsButton: true };
  const drawSeed = async () =>
    (await getSeed?.()) ?? refuse('A seed', undefined, 'an integer or a string');
  return { kind: 'plain', drawSeed: getSeed && drawSeed };
}

/** The game to race. One from a link waits for the rules that it must have been played by. */
function raceOf(offers: Offers) {
  const replay = rivalOf(offers);
  const { ghost, contest, fit } = offers.props.settings;
  if (!replay) return undefined;
  if (ghost) return { replay };
  const rules = contest ? offers.contest?.rules : offers.props.rules;
  const { fetchEntry } = offers.contest ?? {};
  return rules && { replay, terms: { rules, isFitted: !!fit && !contest }, fetchEntry };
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
  const offers = createStore<Offers>(() => ({ props }));
  let current = pick(offers.getState());
  offers.subscribe(() => {
    current = pick(offers.getState());
    onChange();
  });

  function openContest(host: SourceHost, page: Page, address: string): Stop {
    return whenDownloaded(
      () => import('./contest/contestSource.js'),
      (code) => code.openContest(host, page, address, (contest) => offers.setState({ contest })),
      host.report,
    );
  }

  function openRace(host: SourceHost, rival: NonNullable<ReturnType<typeof raceOf>>): Stop {
    return whenDownloaded(
      () => import('./raceSource.js'),
      (code) => code.openRace(host, rival, (race) => offers.setState({ race })),
      host.report,
    );
  }

  return {
    current: () => current,
    ruleProps: () => offers.getState().props.rules,
    setProps: (props: SortedProps) => offers.setState({ props }),
    setChallenge: (challenge: string | undefined) => offers.setState({ challenge }),
    open: (host: SourceHost, page: Page): Stop =>
      stopAll(
        keepUp(
          offers,
          ({ props }) => props.settings.contest,
          (address) => (address ? openContest(host, page, address) : undefined),
        ),
        keepUp(offers, raceOf, (rival) => rival && openRace(host, rival)),
      ),
  };
}
