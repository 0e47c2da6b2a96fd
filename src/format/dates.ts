import { trimInvisible } from './spelling.js';

export const DAY_MS = 86_400_000;

/** Milliseconds since 1970. A date with no time is the start of that day in UTC, in every time zone. */
export function instantOf(testedAt: string): number {
  return Date.parse(testedAt);
}

/** The calendar day as the tester wrote it. */
export function dayOf(testedAt: string): string {
  return testedAt.slice(0, 10);
}

/** The calendar day in this computer's time zone. */
export function localDay(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Orders two test dates. Where either has no time, two tests of one day are equal. */
export function compareDates(a: string, b: string): number {
  if (a.length > 10 && b.length > 10) return Math.sign(instantOf(a) - instantOf(b));
  return dayOf(a) < dayOf(b) ? -1 : Number(dayOf(a) > dayOf(b));
}

export type DateFault = 'no-offset' | 'no-such-time' | 'no-such-day' | 'ambiguous' | 'incomplete';
export type DateReading = { date: string } | { problem: DateFault };

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME =
  /[T\s](\d{1,2}):([0-5]\d)(?::([0-5]\d)(\.\d+)?)?\s*(?:(Z|UTC|GMT)|(?:UTC|GMT)?([+-])(\d{1,2}):?([0-5]\d)?)?$/i;

/** Reads a date as people type it, and never guesses: `01/02/2026` is ambiguous. */
export function readDate(typed: string): DateReading {
  const text = trimInvisible(typed.slice(0, 100).normalize('NFKC')).replace(/\p{Pd}/gu, '-');
  const time = TIME.exec(text);
  const day = readDay(time ? text.slice(0, time.index).replace(/[\s,]+$/, '') : text);
  if (!time || 'problem' in day) return day;
  const [, hour, minute, second = '00', fraction = '', utc, sign, offsetHour, offsetMinute = '00'] = time;
  if (!utc && !sign) return { problem: 'no-offset' };
  if (Number(hour) > 23 || Number(offsetHour) > 23) return { problem: 'no-such-time' };
  const offset = utc ? 'Z' : `${sign}${twoDigits(offsetHour)}:${offsetMinute}`;
  return { date: `${day.date}T${twoDigits(hour)}:${minute}:${second}${fraction}${offset}` };
}

function readDay(typed: string): DateReading {
  const text = typed.replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? /i, '');
  const yearFirst =
    /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?[日号.]?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return calendarDay(yearFirst[1], yearFirst[2], yearFirst[3]);

  const yearLast = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4})$/.exec(text);
  if (yearLast) {
    const [first, second] = [Number(yearLast[1]), Number(yearLast[2])];
    if (first !== second && first <= 12 && second <= 12) return { problem: 'ambiguous' };
    return calendarDay(yearLast[3], Math.min(first, second), Math.max(first, second));
  }

  const { day, month, year } =
    (
      /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3,})[.,]?[ -](?<year>\d{4})$/i.exec(text) ??
      /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})$/i.exec(text)
    )?.groups ?? {};
  const monthNumber = month ? MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1 : 0;
  return monthNumber > 0 ? calendarDay(year, monthNumber, day) : { problem: 'incomplete' };
}

type Digits = string | number | undefined;

function calendarDay(year: Digits, month: Digits, day: Digits): DateReading {
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  // Date.parse rolls 30 February over into March.
  const exists = new Date(date).getUTCDate() === Number(day);
  return exists ? { date } : { problem: 'no-such-day' };
}

function twoDigits(digits: Digits): string {
  return String(digits).padStart(2, '0');
}
