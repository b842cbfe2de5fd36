'use client';
import { useState, type SyntheticEvent } from 'react';
import type { Winner } from '../../engine/contest/organiser.js';
import type { Result } from './client.js';
import { useDashboard } from './context.js';
import { Button, Field, Progress, Section, Select } from './controls.js';
import { countText, momentText, numberText, periodText } from './format.js';
import { draw } from './questions.js';
import { useLoaded } from './requests.js';
import { Who } from './Who.js';

const OVERALL = 'overall';

/** The server draws no more winners or reserves at once. */
const MOST_DRAWN = 1000;

function NewDraw({ seen }: { seen: number }) {
  const { rules, stats, ask } = useDashboard();
  const periods = rules.period === 'all-time' ? [] : stats.periods;
  const [chosen, setChosen] = useState(OVERALL);
  const from = periods.find(({ period }) => period === chosen);
  const choices = [OVERALL, ...periods.map(({ period }) => period)].map(
    (period) => [period, periodText(period)] as const,
  );

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = [...new FormData(event.currentTarget)].filter(([, text]) => text !== '');
    const numbers = Object.fromEntries(typed.map(([name, text]) => [name, Number(text)]));
    const settings = { ...numbers, ...(from ? { at: from.at } : { overall: true }) };
    ask(draw(settings, periodText(from?.period ?? OVERALL), seen));
  }

  const count = { type: 'number', max: MOST_DRAWN, required: true };
  return (
    <Section title="New draw">
      <form className="ga-dash-form" onSubmit={submit}>
        {periods.length > 0 && (
          <Select
            label="Draw from"
            choices={choices}
            value={from?.period ?? OVERALL}
            onChange={setChosen}
          />
        )}
        <Field label="Winners" name="winners" {...count} min={1} defaultValue={1} />
        <Field label="Reserves" name="reserves" {...count} min={0} defaultValue={0} />
        <Field label="Least score" name="minScore" type="number" step="any" placeholder="Any" />
        <Button type="submit" tone="main">
          Draw winners
        </Button>
      </form>
      <p className="ga-dash-note">
        Each player has one chance, whatever their rank. Banned players and earlier winners are left
        out. Reserves stand in, in their order, for winners who do not answer.
      </p>
    </Section>
  );
}

function Drawn({ title, people }: { title: string; people: Winner[] }) {
  if (!people.length) return null;
  return (
    <div className="ga-dash-card">
      <b>{title}</b>
      <ol className="ga-dash-drawn" aria-label={title}>
        {people.map((who, place) => (
          <li key={place}>
            <Who who={who} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Draw({ record }: { record: Result<'draw'> }) {
  const { number, drawnAt, period, minScore, entrants, winners, reserves } = record;
  const facts = [
    momentText(drawnAt, useDashboard().rules.timeZone),
    countText(entrants, 'entrant'),
    minScore !== undefined && `Score of ${numberText(minScore)} or more`,
  ];
  return (
    <Section
      title={`Draw ${number}: ${periodText(period)}`}
      tools={<span className="ga-dash-note">{facts.filter(Boolean).join(' · ')}</span>}
    >
      <div className="ga-dash-cards">
        <Drawn title="Winners" people={winners} />
        <Drawn title="Reserves" people={reserves} />
      </div>
    </Section>
  );
}

/** The page on which winners are drawn, with every earlier draw from the newest. */
export function Draws() {
  const { client, revision } = useDashboard();
  const draws = useLoaded(() => client.call('draws'), [revision]);
  return (
    <>
      <Progress of={draws} />
      {draws.value && <NewDraw seen={draws.value.length} />}
      {draws.value?.toReversed().map((record) => (
        <Draw key={record.number} record={record} />
      ))}
    </>
  );
}
