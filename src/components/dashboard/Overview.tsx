'use client';
import { useState } from 'react';
import type { ContestStats } from '../../engine/contest/organiser.js';
import { Chart, type Series } from './Chart.js';
import { useDashboard } from './context.js';
import { Section } from './controls.js';
import { dayText, numberText } from './format.js';
import { Pools } from './Rewards.js';
import { Table, type Column } from './Table.js';

type Day = ContestStats['days'][number];

/** A visitor's way through a contest. */
const SERIES: Series[] = [
  { figure: 'signUps', title: 'Sign-ups' },
  { figure: 'players', title: 'New players' },
  { figure: 'games', title: 'Games begun' },
  { figure: 'entries', title: 'Entries' },
  { figure: 'rewards', title: 'Rewards' },
];

function Days({ days, series }: { days: Day[]; series: Series[] }) {
  const columns: Column<Day>[] = [
    { title: 'Day', cell: ({ day }) => dayText(day) },
    ...series.map(({ figure, title }): Column<Day> => ({
      title,
      kind: 'number',
      cell: (day) => numberText(day[figure]),
    })),
  ];
  return (
    <details className="ga-dash-days">
      <summary>Show as a table</summary>
      <div
        className="ga-dash-scroller"
        tabIndex={0}
        role="region"
        aria-label="Participation by day"
      >
        <Table name="Days" columns={columns} keyOf={({ day }) => day} rows={days.toReversed()} />
      </div>
    </details>
  );
}

/** The first page: the totals, which also switch the chart's lines, and the codes left. */
export function Overview() {
  const { rules, stats } = useDashboard();
  const { total, days } = stats;
  const [isOff, setIsOff] = useState<Record<string, boolean>>({});
  const isUnused: Record<string, boolean> = {
    signUps: !rules.signUp,
    rewards: !rules.rewards.length,
  };
  const series = SERIES.filter(({ figure }) => total[figure] || !isUnused[figure]);
  return (
    <>
      <Section title="Participation">
        <div
          className="ga-dash-totals"
          role="group"
          aria-label="Totals, and the lines of the chart"
        >
          {series.map(({ figure, title }) => (
            <button
              key={figure}
              type="button"
              className="ga-dash-total"
              aria-pressed={!isOff[figure]}
              onClick={() => setIsOff({ ...isOff, [figure]: !isOff[figure] })}
            >
              <span className="ga-dash-key" data-series={figure}>
                {title}
              </span>{' '}
              <b>{numberText(total[figure])}</b>
            </button>
          ))}
        </div>
        {days.length ? (
          <>
            <Chart days={days} series={series.filter(({ figure }) => !isOff[figure])} />
            <Days days={days} series={series} />
          </>
        ) : (
          <p className="ga-dash-empty">
            Nobody has played yet. The chart begins with the first visitor.
          </p>
        )}
      </Section>
      <Pools />
    </>
  );
}
