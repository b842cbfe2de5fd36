import { MOVE_MS, type ContestRules } from '../../engine/contest/protocol.js';
import type { Frame } from '../../engine/core/frame.js';
import type { StartOptions } from '../../engine/core/game.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { resolveOptions, start } from '../../engine/core/start.js';
import { isUntimed } from '../../engine/core/untimed.js';
import { toShareCode } from '../../engine/replay/shareCode.js';
import type { Best } from '../best.js';
import type { Page } from '../core.js';
import { createTimer, keepUp, stopAll, type Stop } from '../lifetime.js';
import { isStepped } from '../screen.js';
import type { Source, SourceHost } from '../source.js';
import { contestAt, stateOf } from './contest.js';
import { isPending, type Receipt, type Submission } from './localData.js';
import { barReason } from './sentences.js';

/** Half of the server's tolerance for clocks, so that a game at its normal pace is sent at once. */
const CLOCK_SLACK_MS = 250;
const CLOCK_DRIFT = 0.01;

/** Longer games take longer to store, so the wait between two drafts grows with the share code. */
const COOLDOWN_PER_CHARACTER_MS = 0.2;

/** A ranked game, from the moment its seed is issued until another takes its place. */
interface RankedGame {
  attempt: string;
  issuedAt: number;
  /** The game's own time so far. */
  playedMs: number;
  score: number;
  /** The player's best when it began. */
  toBeat: number;
  /** The scores of the rewards that it has reached. */
  reached: number[];
  /** Frees the attempt's lock. It is set only while the game is in play: from its start until it is entered. */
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
  /** The game whose seed has come, and the one that has begun. */
  let issued: RankedGame | undefined;
  let ranked: RankedGame | undefined;
  let options: StartOptions | undefined;
  let offered: Source | undefined;
  let isOpen = true;
  let isDraftDue = false;
  const cooldown = createTimer(() => isDraftDue && saveDraft());

  /** The best on the leaderboard, or the score of a game that is yet to be ranked. */
  function bestOf(receipt: Receipt | undefined): Best {
    const listed = state.getState().me?.best ?? 0;
    if (!ranked) return { score: listed };
    const score = isPending(receipt) ? Math.max(listed, ranked.score) : listed;
    const isPassed = score === ranked.score && score > ranked.toBeat;
    return { score, isNew: isPassed ? ranked.toBeat > 0 : undefined };
  }

  function update() {
    const current = state.getState();
    const { attempt, reached } = ranked ?? {};
    const receipt = attempt ? current.receipts[attempt] : undefined;
    const isSecret = !!current.standings?.replaysHidden;
    const source: Source = {
      kind: 'contest',
      rules: options,
      barredBy: barReason(current),
      needsButton: !current.rules || !!current.rules.attempts,
      best: bestOf(receipt),
      attempt,
      reached,
      isPublic: receipt?.status === 'counted' && !isSecret,
      isSecret,
      hidesPauses: !!game.taps && !isUntimed(game, store.getState().frame.options),
      drawSeed,
      onBegin,
      fetchEntry,
    };
    if (!isOpen || sameValue(source, offered)) return;
    offered = source;
    offer(source);
  }

  /** Throws if this game cannot be played by a contest's rules. */
  function checkRules({ game: id, options, maxPauseMs }: ContestRules) {
    if (id !== game.id) throw new Error(`This contest is played with ${id}, not ${game.id}.`);
    if (maxPauseMs !== undefined && isStepped({ game, settings: settings() })) {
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

  /** A game keeps the rules that it began under, so a change waits for the next. */
  function applyRules() {
    const { rules } = state.getState();
    if (!rules || ranked || sameValue(rules.options, options)) return;
    try {
      checkRules(rules);
    } catch (error) {
      options = undefined;
      update();
      return host.fail(error);
    }
    options = rules.options;
    reportOverruled(options);
    update();
  }

  async function drawSeed() {
    const answer = await contest.start();
    if (!answer || !isOpen) return;
    applyRules();
    if (!options) return;
    const { attempt, seed, me } = answer;
    issued = {
      attempt,
      issuedAt: Date.now(),
      playedMs: 0,
      score: 0,
      toBeat: me.best ?? 0,
      reached: [],
    };
    return seed;
  }

  function onBegin() {
    ranked = issued && { ...issued, release: contest.play(issued.attempt) };
    update();
    void sendName();
  }

  async function fetchEntry(entry: string) {
    const answer = await contest.watch(entry);
    if ('trouble' in answer) throw answer.cause;
    return answer;
  }

  /** Puts the game so far in the outbox, unless it has had no tick. Returns its share code. */
  function post(kind: Pick<Submission, 'claims' | 'isDraft'>): string | undefined {
    if (!ranked?.release || !store.getState().frame.tick) return;
    const { attempt, issuedAt, playedMs, score } = ranked;
    const replay = toShareCode(store.getReplay());
    const notBefore = issuedAt + playedMs * (1 - CLOCK_DRIFT) - CLOCK_SLACK_MS;
    const pausedMs = Date.now() - issuedAt - playedMs;
    contest.post({ ...kind, attempt, replay, notBefore, score, pausedMs });
    return replay;
  }

  /** Stores the game so far, to be entered on the next visit if the tab crashes or is killed. */
  function saveDraft() {
    cooldown.clear();
    isDraftDue = false;
    const replay = post({ isDraft: true });
    if (replay) cooldown.set(replay.length * COOLDOWN_PER_CHARACTER_MS);
  }

  /** Enters the game that is being played, whether it has ended or is given up. */
  function enter() {
    if (!ranked?.release) return;
    cooldown.clear();
    post({});
    ranked.release();
    ranked.release = undefined;
  }

  /** Resets the game, which enters it. It must not go on if the page returns from the back/forward cache. */
  function giveUp() {
    if (ranked?.release) host.reset();
  }

  function followPhase() {
    const { phase } = store.getState();
    if (phase === 'paused') saveDraft();
    if (phase !== 'ready') return;
    ranked = undefined;
    applyRules();
    update();
  }

  function claimRewards(played: RankedGame, isOver: boolean) {
    const { rules, me } = state.getState();
    for (const { score } of rules?.rewards ?? []) {
      if (played.score < score || played.reached.includes(score)) continue;
      if (me?.rewards.some((earned) => earned.score === score)) continue;
      played.reached = [...played.reached, score];
      contest.markReached(score);
      if (!isOver) post({ claims: score });
    }
  }

  function followTick({ status }: Frame, before: Frame) {
    if (!ranked?.release) return;
    const isFirst = !ranked.playedMs;
    const [score = 0] = status.scores;
    ranked.playedMs += game.turns ? MOVE_MS : before.status.tickMs;
    if (!isFirst && score === ranked.score && !status.outcome) return;
    ranked.score = score;
    claimRewards(ranked, !!status.outcome);
    if (status.outcome) enter();
    else if (cooldown.isSet()) isDraftDue = true;
    else saveDraft();
    if (isFirst) contest.markPlayed();
    update();
  }

  /** A site's name for the player is sent once they play. If it is refused, they are asked for one. */
  async function sendName() {
    const { me } = state.getState();
    const name = settings().playerName;
    if (!name || !ranked || me?.nameFixed || me?.name === name) return;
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
    page.onLeave(saveDraft),
    page.onClose(giveUp),
    keepUp(state, ({ rules }) => rules && [rules.game, rules.options], applyRules),
    keepUp(
      host.inputs,
      ({ settings }) => settings.playerName,
      () => void sendName(),
    ),
    state.subscribe(update),
    contest.open({ onError: () => settings().onError, session: host }),
  );
  update();
  return () => {
    stop();
    isOpen = false;
    offer(undefined);
  };
}
