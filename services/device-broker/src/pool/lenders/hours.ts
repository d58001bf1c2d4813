// When an owner lends: "Mon-Fri 19:00-07:00, Sat-Sun". A span that passes midnight belongs to the day that it starts on.
import { BadRequest } from '@qa-agent/platform/grpc';

interface Span {
  /** 0 is Monday. */
  days: number[];
  /** In minutes from that day's midnight. */
  from: number;
  to: number;
}

const dayNames = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const dayMinutes = 24 * 60;
const longestText = 500;
const spanFormat = /^(?:([a-z]+)(?:-([a-z]+))?)? ?(?:(\d{1,2}(?::\d\d)?)-(\d{1,2}(?::\d\d)?))?$/;

const dayOf = (name: string): number => dayNames.findIndex((day) => name.length >= 3 && day.startsWith(name));

function minutesOf(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return minutes < 60 && hours * 60 + minutes <= dayMinutes ? hours * 60 + minutes : -1;
}

function readSpan(written: string): Span {
  const text = written
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?[-–] ?/g, '-');
  const [whole, firstDay, lastDay, start = '0', end = '24'] = spanFormat.exec(text) ?? [];
  const [first, last] = [dayOf(firstDay ?? 'mon'), dayOf(lastDay ?? firstDay ?? 'sun')];
  const [from, to] = [minutesOf(start), minutesOf(end)];
  if (!whole || Math.min(first, last, from, to) < 0 || from === to || from === dayMinutes)
    throw new BadRequest(`"${written.trim()}" is not days, times or both, as in "Mon-Fri 19:00-07:00, Sat-Sun"`);
  const days = Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, offset) => (first + offset) % 7);
  return { days, from, to: to > from ? to : to + dayMinutes };
}

function clockIn(timeZone: string): Intl.DateTimeFormat {
  try {
    const shown = { weekday: 'long', hour: 'numeric', minute: 'numeric', hourCycle: 'h23' } as const;
    return new Intl.DateTimeFormat('en-US', { ...shown, timeZone });
  } catch {
    throw new BadRequest('the time zone must be a name such as Europe/Paris');
  }
}

/** Answers with a test of whether a moment is within the hours. Empty, or "always", means always. */
export function readHours(text: string, timeZone: string): (at: Date) => boolean {
  if (text.length > longestText) throw new BadRequest(`the hours may have ${longestText} characters`);
  const clock = clockIn(timeZone);
  if (/^\s*(always)?\s*$/i.test(text)) return () => true;
  const spans = text.split(/[,;]/).map(readSpan);
  return (at) => {
    const parts = Object.fromEntries(clock.formatToParts(at).map(({ type, value }) => [type, value.toLowerCase()]));
    const [day, minute] = [dayOf(parts.weekday ?? ''), minutesOf(`${parts.hour}:${parts.minute}`)];
    return spans.some(
      ({ days, from, to }) =>
        (days.includes(day) && minute >= from && minute < to) ||
        (days.includes((day + 6) % 7) && minute + dayMinutes < to),
    );
  };
}
