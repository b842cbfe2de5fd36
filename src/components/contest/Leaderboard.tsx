'use client';
import { forwardRef, useId, useState, type ReactElement, type Ref } from 'react';
import type { ContestRules } from '../../engine/contest/protocol.js';
import type { Kinds } from '../../engine/core/game.js';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith } from '../../looks/labels/labels.js';
import { periodText, resetText, scheduleText } from '../../session/contest/sentences.js';
import type { Settings } from '../../session/settings.js';
import { Sign, TROPHY } from '../parts/Figure.js';
import { ContestRoot, type ContestProps, type RootAttributes } from './ContestRoot.js';
import { EntryDialog, type Choice } from './EntryDialog.js';
import { NameField } from './NameField.js';
import { Rewards } from './Rewards.js';
import { Rows } from './Rows.js';
import { shippedGames } from './shippedGames.js';
import { useContest, useKnown } from './useContest.js';

/** The props of `<Leaderboard>`. */
export interface LeaderboardProps<K extends Kinds = Kinds>
  extends ContestProps<K>, Pick<Settings<K>, 'labels'>, RootAttributes {
  /** `false` offers no race against a row. */
  race?: boolean;
  ref?: Ref<HTMLDivElement>;
}

type Props = Pick<
  LeaderboardProps,
  'contest' | 'theme' | 'labels' | 'game' | 'art' | 'race' | 'onError'
>;

const TITLES = {
  'all-time': 'leaderboard',
  daily: 'dailyLeaderboard',
  weekly: 'weeklyLeaderboard',
};

/** Once a contest has closed, its last leaderboard is no longer today's or this week's. */
function titleOf({ final, status, period = 'all-time' }: Partial<ContestRules> = {}) {
  return final ? 'finalLeaderboard' : TITLES[status === 'closed' ? 'all-time' : period];
}

function Panel({ contest, race = true, ...given }: Props) {
  const { rules, standings, me, problem, refresh } = useContest(contest, given);
  const known = useKnown(contest);
  const [choice, setChoice] = useState<Choice>();
  const titleId = useId();
  const label = createLabelWith(contestEnglish, rules?.game ?? '', given);
  const hasGame = given.game || known.host || shippedGames[rules?.game ?? ''];
  const isNamedBySite = !!known.host?.settings().playerName;
  const rewards = me?.rewards.filter(({ score }) => !known.onCard?.includes(score)) ?? [];
  const lastPeriod =
    rules?.status === 'closed' && rules.periodStart && periodText(label, rules, rules.periodStart);
  const schedule = resetText(label, known) ?? scheduleText(label, known);
  return (
    <div className="ga-panel">
      <div className="ga-panel-head">
        <Sign icon={TROPHY} />
        <b id={titleId} className="ga-panel-title">
          {label(titleOf(rules))}
        </b>
        {!!standings?.players && (
          <span className="ga-facts">{label('playerCount', { count: standings.players })}</span>
        )}
      </div>
      {standings?.players ? (
        <Rows
          {...{ standings, titleId, label, race }}
          onChoose={hasGame && !standings.replaysHidden ? setChoice : undefined}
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
      <div className="ga-extras">
        <Rewards rewards={rewards} label={label} />
        {me?.rank && !isNamedBySite && (me.name || !known.host) && (
          <NameField address={contest} label={label} />
        )}
        <div className="ga-facts">
          {!!lastPeriod && <span className="ga-fact">{lastPeriod}</span>}
          {schedule && <span className="ga-fact">{schedule}</span>}
        </div>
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

/** A contest's top ten, the ranks around the visitor's own, and their rewards. Any row can be watched or raced. */
export const Leaderboard = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  Omit<LeaderboardProps, 'ref'>
>(function Leaderboard({ contest, theme, labels, game, art, race, onError, ...attributes }, ref) {
  const props = { contest, theme, labels, game, art, race, onError };
  return (
    <ContestRoot className="ga-leaderboard" given={props} attributes={attributes} outerRef={ref}>
      <Panel key={contest} {...props} />
    </ContestRoot>
  );
}) as <K extends Kinds>(props: LeaderboardProps<K>) => ReactElement;
