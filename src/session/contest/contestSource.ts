import { MOVE_MS, type ContestRules } from '../../engine/contest/protocol.js';
import type { Frame } from '../../engine/core/frame.js';
import type { StartOptions } from '../../engine/core/game.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { resolveOptions, start } from '../../engine/core/start.js';
import { toShareCode } from '../../engine/replay/shareCode.js';
import { raiseBest } from '../best.js';
import { keepUp, stopAll, type Stop } from '../lifetime.js';
import type { Page } from '../core.js';
import type { Source, SourceHost } from '../source.js';
import { contestAt, stateOf } from './contest.js';
import { holdAttempt } from './outbox.js';
import { barOf } from './sentences.js';
import type { Submission } from './localData.js';

/** Half of what the server leaves to clocks, so that a game at its normal pace is sent at once. */
const CLOCK_SLACK_MS = 250;
const CLOCK_DRIFT = 0.01;

/** A ranked game, from the moment its seed is issued until it is entered. */
interface Attempt {
  id: string;
  seed: unknown;
  issuedAt: number;
  /** The game's own time so far. */
  playedMs: number;
  /** Set once the game has begun. */
  release?: Stop;
}

/** Plays a session's games in a contest: it gets their rules and seeds, claims rewards and enters them. */
export function openContest(
  host: SourceHost,
  page: Page,
  address: string,
  offer: (source: Source | undefined) => void,
): Stop {
  const { game, store, settings } = host;
  const contest = contestAt(address, page);
  const state = stateOf(address);
  let attempt: Attempt | undefined;
  let source: Source = {
    kind: 'contest',
    needsButton: true,
    drawSeed,
    onBegin,
    best: { score: 0 },
  };
  let isOpen = true;

  function change(changes: Partial<Source>) {
    source = { ...source, ...changes };
    if (isOpen) offer(source);
  }

  /** Throws if this game cannot be played by a contest's rules. */
  function checkRules({ game: id, options, maxPauseMs }: ContestRules) {
    if (id !== game.id) throw new Error(`This contest is played with ${id}, not ${game.id}.`);
    if (maxPauseMs !== undefined && settings().controls.stepMode && !game.turns) {
      throw new Error('controls.stepMode cannot be used in a contest that has maxPauseMs.');
    }
    start(game, options);
  }

  /** Rule props give the board its shape until the rules arrive, and should agree with them. */
  function reportOverruled(options: StartOptions) {
    const given = host.ruleProps();
    const { preset, ...own } = given;
    const asked: Record<string, unknown> = { ...resolveOptions(game, given) };
    const inForce: Record<string, unknown> = { ...resolveOptions(game, options) };
    const isOtherPreset = preset !== undefined && preset !== (options.preset ?? preset);
    const names = Object.keys(own).filter((name) => !sameValue(asked[name], inForce[name]));
    if (isOtherPreset) names.unshift('preset');
    if (!names.length) return;
    host.report(new Error(`The contest's rules overrule these props: ${names.join(', ')}.`));
  }

  function takeRules() {
    const { rules } = state.getState();
    if (!rules) return;
    try {
      checkRules(rules);
    } catch (error) {
      change({ rules: undefined });
      return host.fail(error);
    }
    if (!sameValue(rules.options, source.rules)) reportOverruled(rules.options);
    change({ rules: rules.options });
  }

  async function drawSeed() {
    const answer = await contest.start();
    if (!answer || !isOpen || attempt?.release) return;
    takeRules();
    if (!source.rules) return;
    attempt = { id: answer.attempt, seed: answer.seed, issuedAt: Date.now(), playedMs: 0 };
    return answer.seed;
  }

  /** The game so far goes to the outbox. One that never moved has reached nothing. */
  function post(kind: Pick<Submission, 'claims' | 'isDraft'>) {
    if (!attempt?.release || !store.getState().frame.tick) return;
    const { id, issuedAt, playedMs } = attempt;
    const notBefore = issuedAt + playedMs * (1 - CLOCK_DRIFT) - CLOCK_SLACK_MS;
    contest.post({ ...kind, attempt: id, replay: toShareCode(store.getReplay()), notBefore });
  }

  const keepDraft = () => post({ isDraft: true });

  /** Enters the game that is being played, whether it has ended or is given up. */
  function enter() {
    if (!attempt?.release) return;
    post({});
    attempt.release();
    attempt = undefined;
  }

  /** An entered game cannot go on, even if its page comes back. */
  function giveUp() {
    if (attempt?.release) host.reset();
  }

  function followPhase() {
    const { phase } = store.getState();
    if (phase === 'ready') {
      change({ attempt: undefined, reached: undefined, best: { score: source.best!.score } });
    }
    if (phase === 'paused') keepDraft();
  }

  function onBegin() {
    if (!attempt) return;
    contest.begun();
    attempt.release = holdAttempt(attempt.id);
    change({ attempt: attempt.id });
    const { playerName } = settings();
    if (playerName) void sendName(playerName);
  }

  function followTick({ status }: Frame, before: Frame) {
    if (!attempt?.release) return;
    attempt.playedMs += game.turns ? MOVE_MS : before.status.tickMs;
    const { rules, me } = state.getState();
    for (const { score } of rules?.rewards ?? []) {
      if (status.scores[0]! < score || source.reached?.includes(score)) continue;
      if (me?.rewards.some((earned) => earned.score === score)) continue;
      change({ reached: [...(source.reached ?? []), score] });
      if (!status.outcome) post({ claims: score });
    }
    const best = raiseBest(source.best!, status.scores[0]!);
    if (best !== source.best) change({ best });
    if (status.outcome) enter();
  }

  /** The best on the leaderboard is the one to beat, on any device and without a `storageKey`. */
  function showBest(best = 0) {
    if (best > source.best!.score) change({ best: { score: best } });
  }

  /** A site's name for the player is sent once they play. If it is refused, they are asked for one. */
  async function sendName(name: string) {
    const { me } = state.getState();
    if (me?.nameFixed || me?.name === name) return;
    const trouble = await contest.setName(name);
    if (trouble) {
      host.report(new Error(`playerName ${JSON.stringify(name)} is refused: ${trouble}.`));
    }
  }

  const stop = stopAll(
    giveUp,
    store.onTick(followTick),
    store.onLoad(enter),
    store.subscribe(({ phase }, before) => phase === before.phase || followPhase()),
    page.onLeave(keepDraft),
    page.onClose(giveUp),
    keepUp(state, ({ rules }) => rules && [rules.game, rules.options], takeRules),
    keepUp(state, ({ me }) => me?.best, showBest),
    keepUp(
      state,
      ({ rules }) => !rules || !!rules.attempts,
      (needsButton) => change({ needsButton }),
    ),
    keepUp(state, barOf, (bar) => change({ bar })),
    contest.open({ onError: () => settings().onError, host }),
  );
  return () => {
    stop();
    isOpen = false;
    offer(undefined);
  };
}
