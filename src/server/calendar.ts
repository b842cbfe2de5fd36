import type { Period } from '../engine/contest/protocol.js';
import { refuse } from '../engine/core/refuse.js';

const DAY_MS = 86_400_000;

/** The days on which a week can start, as `getUTCDay` numbers them. */
export const WEEKDAYS = [
  'sunday',
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
] as const;

/** A day of the week. */
export type Weekday = (typeof WEEKDAYS)[number];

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
  /** The day or the week that a moment falls in. */
  spanAt(period: Period, time: number): Span;
  /** The span that has a name. */
  spanNamed(name: string): Span;
  /** Reads a setting's moment. A text without an offset is a time on this zone's clocks. */
  read(value: unknown, name: string): number;
}

const dayOf = (clock: number) => new Date(clock).toISOString().slice(0, 10);

function formatIn(timeZone: string) {
  try {
    // Every build of Node has this one language.
    return new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
    });
  } catch {
    return refuse('The setting timeZone', timeZone, 'a time zone such as "Europe/Paris"');
  }
}

/** The calendar of a time zone. Within it, a `clock` is what the zone's clocks show, read as if UTC. */
export function calendarOf(timeZone: string, weekStart: Weekday): Calendar {
  const format = formatIn(timeZone);
  const latest: Partial<Record<Period, Span>> = { 'all-time': ALL_TIME };

  function clockAt(time: number): number {
    const parts = format.formatToParts(time);
    const of = (type: string) => Number(parts.find((part) => part.type === type)?.value);
    return Date.UTC(of('year'), of('month') - 1, of('day'), of('hour'), of('minute'), of('second'));
  }

  /** Where clocks change, a time that comes twice is the first, and one that is skipped comes later. */
  function momentOf(clock: number): number {
    const byOffsetAt = (time: number) => clock - (clockAt(time) - time);
    const before = byOffsetAt(clock - DAY_MS);
    const after = byOffsetAt(clock + DAY_MS);
    return [before, after].find((time) => clockAt(time) === clock) ?? before;
  }

  function spanNamed(name: string): Span {
    if (name === ALL_TIME.name) return ALL_TIME;
    const [first = name, last = first] = name.split('/');
    return { name, start: momentOf(Date.parse(first)), end: momentOf(Date.parse(last) + DAY_MS) };
  }

  function findSpan(period: Period, time: number): Span {
    const today = new Date(dayOf(clockAt(time)));
    if (period === 'daily') return spanNamed(dayOf(today.getTime()));
    const daysGone = (today.getUTCDay() + 7 - WEEKDAYS.indexOf(weekStart)) % 7;
    const first = today.getTime() - daysGone * DAY_MS;
    return spanNamed(`${dayOf(first)}/${dayOf(first + 6 * DAY_MS)}`);
  }

  return {
    spanAt(period, time) {
      const span = latest[period];
      if (span && time >= span.start && time < span.end) return span;
      latest[period] = findSpan(period, time);
      return latest[period];
    },
    spanNamed: (name) =>
      Object.values(latest).find((span) => span.name === name) ?? spanNamed(name),
    read(value, name) {
      if (value instanceof Date && !Number.isNaN(value.getTime())) return value.getTime();
      const [text, day, minute, second = '', offset] = TIME.exec(`${value}`.trim()) ?? [];
      const clock = Date.parse(`${day}T${minute}${second.slice(0, 3)}Z`);
      const stated = offset ? Date.parse(`${text}`.replace(' ', 'T')) : clock;
      // `Date` takes 30 February for a day in March.
      if (Number.isNaN(clock + stated) || dayOf(Date.parse(`${day}`)) !== day) {
        refuse(name, value, 'a Date, or a day with a time such as "2027-03-01 09:00"');
      }
      return offset ? stated : momentOf(clock);
    },
  };
}
