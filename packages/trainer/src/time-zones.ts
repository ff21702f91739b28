import { DateTime, IANAZone } from 'luxon';

const COMMON_ZONES = [
  'America/Los_Angeles',
  'America/Denver',
  'America/Chicago',
  'America/New_York',
  'America/Sao_Paulo',
  'UTC',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Istanbul',
  'Asia/Dubai',
  'Asia/Kolkata',
  'Asia/Jakarta',
  'Asia/Manila',
  'Asia/Tokyo',
  'Australia/Sydney',
];

// The runtime lists these places only under names that they no longer use.
const RENAMED_ZONES = ['Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon', 'Europe/Kyiv'];

const ZONES = [...new Set([...COMMON_ZONES, ...RENAMED_ZONES, ...Intl.supportedValuesOf('timeZone')])];

function simplify(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9/+-]/g, '');
}

/** Only offsets that are in use somewhere: the leaderboard's weeks count on that. */
function parseOffset(typed: string): string | undefined {
  if (/^(?:utc|gmt)$/i.test(typed)) return 'UTC';
  const [, sign, hours, minutes] = /^(?:utc|gmt)?\s*([+−–-])\s*(\d\d?)(?::?(00|30|45))?$/i.exec(typed) ?? [];
  if (!sign || Number(hours) + Number(minutes ?? 0) / 60 > (sign === '+' ? 14 : 12)) return undefined;
  return `UTC${sign === '+' ? '+' : '-'}${Number(hours)}${Number(minutes) ? `:${minutes}` : ''}`;
}

export function searchTimeZones(typed: string): string[] {
  const offset = parseOffset(typed.trim());
  if (offset) return [offset];
  const wanted = simplify(typed);
  return wanted === '' ? COMMON_ZONES : ZONES.filter((zone) => simplify(zone).includes(wanted));
}

/** Reads a zone's name, its city, or an offset such as `UTC-6` or `+5:30`. */
export function parseTimeZone(typed: string): string | undefined {
  const name = typed.trim();
  const wanted = `/${simplify(name)}`;
  const known = parseOffset(name) ?? ZONES.find((zone) => `/${simplify(zone)}`.endsWith(wanted));
  // Bare abbreviations are ambiguous: IST is India, Ireland or Israel.
  return known ?? (name.includes('/') && IANAZone.isValidZone(name) ? name : undefined);
}

export function clockTime(moment: Date, timeZone: string): string {
  return DateTime.fromJSDate(moment, { zone: timeZone }).toFormat('HH:mm');
}
