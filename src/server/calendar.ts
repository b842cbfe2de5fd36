import type { Period } from '../engine/contest/protocol.js';
import { refuse } from '../engine/core/refuse.js';

const DAY_MS = 86_400_000;

/** A day and a time of day, and perhaps an offset from UTC. */
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/;

/** One day, one week or all time: from `start`, up to but not including `end`. */
export interface Span {
  /** `2027-03-01` for a day, `2027-03-01/2027-03-07` for a week, or `all-time`. */
  name: string;
  start: number;
  end: number;
}

const ALL_TIME: Span = { name: 'all-time', start: 0, end: Infinity };

/** The kind of span that has a name. */
export function periodOf(name: string): Period {
  if (name === ALL_TIME.name) return 'all-time';
  return name.includes('/') ? 'weekly' : 'daily';
}

/** Days, weeks and times of day in one time zone. */
export interface Calendar {
  /** The day or the week, from Monday, that a moment falls in. */
  spanAt(period: Period, time: number): Span;
  /** Reads a setting's moment. A text without an offset is a time on this zone's clocks. */
  read(value: unknown, name: string): number;
}

const dayOf = (clock: number) => new Date(clock).toISOString().slice(0, 10);

function formatIn(timeZone: string) {
  try {
    // Swedish dates are written as ISO 8601 has them.
    return new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  } catch {
    return refuse('The setting timeZone', timeZone, 'a time zone such as "Europe/Paris"');
  }
}

/** The calendar of a time zone. Within it, a `clock` is what the zone's clocks show, read as if UTC. */
export function calendarOf(timeZone: string): Calendar {
  const format = formatIn(timeZone);
  const clockAt = (time: number) => Date.parse(`${format.format(time).replace(' ', 'T')}Z`);
  const latest: Partial<Record<Period, Span>> = { 'all-time': ALL_TIME };

  /** Where clocks change, a time that comes twice is the first, and one that is skipped comes later. */
  function momentOf(clock: number): number {
    const byOffsetAt = (time: number) => clock - (clockAt(time) - time);
    const before = byOffsetAt(clock - DAY_MS);
    const after = byOffsetAt(clock + DAY_MS);
    return [before, after].find((time) => clockAt(time) === clock) ?? before;
  }

  function findSpan(period: Period, time: number): Span {
    const today = new Date(dayOf(clockAt(time)));
    const isWeek = period === 'weekly';
    const sinceMonday = (today.getUTCDay() + 6) % 7;
    const first = today.getTime() - (isWeek ? sinceMonday * DAY_MS : 0);
    const last = first + (isWeek ? 6 * DAY_MS : 0);
    return {
      name: isWeek ? `${dayOf(first)}/${dayOf(last)}` : dayOf(first),
      start: momentOf(first),
      end: momentOf(last + DAY_MS),
    };
  }

  return {
    spanAt(period, time) {
      const span = latest[period];
      if (span && time >= span.start && time < span.end) return span;
      latest[period] = findSpan(period, time);
      return latest[period];
    },
    read(value, name) {
      if (value instanceof Date && !Number.isNaN(value.getTime())) return value.getTime();
      const [text, day, minute, second = '', offset] = TIME.exec(`${value}`.trim()) ?? [];
      const clock = Date.parse(`${day}T${minute}${second.slice(0, 3)}Z`);
      // `Date` takes 30 February for a day in March.
      if (!text || Number.isNaN(clock) || dayOf(Date.parse(`${day}`)) !== day) {
        refuse(name, value, 'a Date, or a day with a time such as "2027-03-01 09:00"');
      }
      return offset ? Date.parse(text.replace(' ', 'T')) : momentOf(clock);
    },
  };
}
