'use client';
import { useState, type PointerEvent } from 'react';
import type { ContestStats, Participation } from '../../engine/contest/organiser.js';
import { clamp } from '../../engine/core/clamp.js';
import { dayText, fullDayText, numberText } from './format.js';

/** One figure, as a line. */
export interface Series {
  figure: keyof Participation;
  title: string;
}

const STEPS = 4;
const MOST_DAY_LABELS = 5;
/** With more days than this, their dots would run together. */
const MOST_DOTS = 31;

/** The least round number of which `STEPS` reach the highest value. */
function stepFor(highest: number): number {
  const least = Math.max(1, highest / STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((times) => times * power);
  return steps.find((step) => step >= least && Number.isInteger(step))!;
}

/** Lines over the days. The drawing stretches to its box, so the words around it are HTML. */
export function Chart({ days, series }: { days: ContestStats['days']; series: Series[] }) {
  const [pointed, setPointed] = useState<number>();
  const step = stepFor(
    Math.max(0, ...series.flatMap(({ figure }) => days.map((day) => day[figure]))),
  );
  const across = (index: number) => (100 * (index + 0.5)) / days.length;
  const up = (value: number) => (100 * value) / (step * STEPS);
  const labelEvery = Math.ceil(days.length / MOST_DAY_LABELS);
  const day = days[pointed ?? -1];

  function point({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(clamp(Math.floor(((clientX - left) / width) * days.length), 0, days.length - 1));
  }

  function line({ figure }: Series) {
    const points = days.map((each, index) => `${across(index)} ${100 - up(each[figure])}`);
    const dotted = points.filter((_, index) => days.length <= MOST_DOTS || index === pointed);
    return (
      <g key={figure} data-series={figure}>
        <path d={`M${points.join('L')}`} />
        <path className="ga-dash-dots" d={dotted.map((each) => `M${each}h0`).join('')} />
      </g>
    );
  }

  return (
    <div
      className="ga-dash-chart"
      role="img"
      aria-label="A chart of participation by day. The table below has its figures."
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
    >
      {Array.from({ length: STEPS + 1 }, (_, index) => (
        <div key={index} className="ga-dash-level" style={{ bottom: `${up(index * step)}%` }}>
          <span>
            {(index * step).toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 })}
          </span>
        </div>
      ))}
      {days.map(
        (each, index) =>
          index % labelEvery === 0 && (
            <span key={each.day} className="ga-dash-day" style={{ left: `${across(index)}%` }}>
              {dayText(each.day)}
            </span>
          ),
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {day && <path className="ga-dash-cursor" d={`M${across(pointed!)} 0V100`} />}
        {series.map(line)}
      </svg>
      {day && (
        <div className="ga-dash-readout" style={{ [across(pointed!) > 50 ? 'left' : 'right']: 8 }}>
          <b>{fullDayText(day.day)}</b>
          {series.map(({ figure, title }) => (
            <span key={figure} className="ga-dash-key" data-series={figure}>
              {title} <b>{numberText(day[figure])}</b>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
