'use client';
import { forwardRef, useId, useState, type ReactElement, type Ref } from 'react';
import type { ContestRules } from '../../engine/contest/protocol.js';
import type { Kinds } from '../../engine/core/game.js';
import { checkKind, refuse } from '../../engine/core/refuse.js';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith } from '../../looks/labels/labels.js';
import { isOutage } from '../../session/contest/ask.js';
import { periodText, resetText, scheduleText } from '../../session/contest/sentences.js';
import { forOnlookers } from '../../session/contest/standings.js';
import { resultOrError } from '../../session/errors.js';
import type { Settings } from '../../session/settings.js';
import { Sign, TROPHY } from '../parts/Figure.js';
import { Logo } from '../parts/Logo.js';
import { ContestRoot, type ContestProps, type RootAttributes } from './ContestRoot.js';
import { EntryDialog, type Choice } from './EntryDialog.js';
import { Facts } from './Facts.js';
import { Invitation } from './Invitation.js';
import { NameField } from './NameField.js';
import type { LeaderboardOptions } from './options.js';
import { Rewards } from './Rewards.js';
import { Rows } from './Rows.js';
import { shippedGames } from './shippedGames.js';
import { checkRows, useContest, useContestState } from './useContest.js';

/** The props of `<Leaderboard>`. */
export interface LeaderboardProps<K extends Kinds = Kinds>
  extends ContestProps<K>, Pick<Settings<K>, 'labels'>, LeaderboardOptions, RootAttributes {
  ref?: Ref<HTMLDivElement>;
}

type Props = ContestProps & LeaderboardOptions & Pick<LeaderboardProps, 'labels'>;

const TITLES = {
  'all-time': 'leaderboard',
  daily: 'dailyLeaderboard',
  weekly: 'weeklyLeaderboard',
};

/** Once a contest has closed, its last leaderboard is no longer today's or this week's. */
function titleOf({ final, status, period = 'all-time' }: Partial<ContestRules> = {}) {
  return final ? 'finalLeaderboard' : TITLES[status === 'closed' ? 'all-time' : period];
}

function checkProps({ rows, live = false, qr }: Props) {
  checkRows(rows);
  checkKind(live, 'a boolean', 'live');
  if (qr === undefined) return;
  const isAddress =
    qr &&
    typeof qr === 'string' &&
    resultOrError(() => new URL(qr, 'https://example.com')) instanceof URL;
  if (!isAddress) refuse('qr', qr, 'the address of the page with the game, such as "/play"');
}

function Panel({ contest, race = true, qr, ...given }: Props) {
  const view = useContest(contest, given);
  const state = useContestState(contest);
  const { rules, problem, refresh } = view;
  // Whoever once played in a big screen's browser is not the one who looks at it.
  const isPublic = !!qr || (given.live && !state.session);
  const me = isPublic ? undefined : view.me;
  const standings = isPublic && view.standings ? forOnlookers(view.standings) : view.standings;
  const [choice, setChoice] = useState<Choice>();
  const titleId = useId();
  const label = createLabelWith(contestEnglish, rules?.game ?? '', given);
  const hasGame = given.game || state.session || shippedGames[rules?.game ?? ''];
  const canWatch = hasGame && !standings?.replaysHidden && !qr;
  const isNamedBySite = !!state.session?.settings().playerName;
  const rewards = me?.rewards.filter(({ score }) => !state.rewardsOnCard?.includes(score)) ?? [];
  const lastPeriod =
    rules?.status === 'closed' &&
    !!rules.periodStart &&
    periodText(label, rules, rules.periodStart);
  const schedule = resetText(label, state) ?? scheduleText(label, state);
  const isStale = given.live && !!standings && isOutage(state.trouble);
  return (
    <div className="ga-panel" data-live={given.live || undefined}>
      <div className="ga-panel-head">
        {given.live && <Logo logo={given.theme?.logo} />}
        <Sign icon={TROPHY} />
        <b id={titleId} className="ga-panel-title">
          {label(titleOf(rules))}
        </b>
        {!!standings?.players && (
          <span className="ga-facts">{label('playerCount', { count: standings.players })}</span>
        )}
      </div>
      <div className="ga-panel-body">
        {standings?.players ? (
          <Rows
            {...{ standings, titleId, label, race }}
            onChoose={canWatch ? setChoice : undefined}
          />
        ) : (
          <div className="ga-empty">
            <span className="ga-fact" role="status">
              {standings ? !rules?.final && label('noEntries') : (problem ?? label('waiting'))}
            </span>
            {!standings && problem && (
              <button type="button" className="ga-chip" onClick={() => void refresh()}>
                {label('retry')}
              </button>
            )}
          </div>
        )}
        {qr && <Invitation address={qr} label={label} onError={given.onError} />}
      </div>
      <div className="ga-extras">
        <Rewards rewards={rewards} label={label} />
        {me?.rank && !isNamedBySite && (me.name || !state.session) && (
          <NameField address={contest} label={label} />
        )}
        <Facts texts={[lastPeriod, schedule, isStale && problem]} />
      </div>
      {choice && (
        <EntryDialog
          address={contest}
          {...{ choice, given, label }}
          onClose={() => setChoice(undefined)}
        />
      )}
    </div>
  );
}

/** A contest's first ranks, the ranks around the visitor's own, and their rewards. Any row can be watched or raced. */
export const Leaderboard = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  Omit<LeaderboardProps, 'ref'>
>(function Leaderboard(all, ref) {
  const { contest, theme, labels, game, art, race, rows, live, qr, onError, ...attributes } = all;
  const props = { contest, theme, labels, game, art, race, rows, live, qr, onError };
  return (
    <ContestRoot
      className="ga-leaderboard"
      given={props}
      check={() => checkProps(props)}
      attributes={attributes}
      outerRef={ref}
    >
      <Panel key={contest} {...props} />
    </ContestRoot>
  );
}) as <K extends Kinds>(props: LeaderboardProps<K>) => ReactElement;
