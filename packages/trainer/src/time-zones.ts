import { DateTime } from 'luxon';
import { isTimeZone } from './days.ts';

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

export function searchTimeZones(typed: string): string[] {
  const wanted = simplify(typed);
  return wanted === '' ? COMMON_ZONES : ZONES.filter((zone) => simplify(zone).includes(wanted));
}

/** Reads a zone's name, its city, or an offset such as `UTC-6` or `+5:30`. */
export function parseTimeZone(typed: string): string | undefined {
  const offset = /^(?:utc|gmt)?\s*([+-])\s*(0?\d|1[0-4])(?::?(00|30|45))?$/i.exec(typed.trim());
  if (offset) return `UTC${offset[1]}${Number(offset[2])}${Number(offset[3]) ? `:${offset[3]}` : ''}`;
  const wanted = simplify(typed);
  const listed = ZONES.find((zone) => `/${simplify(zone)}`.endsWith(`/${wanted}`));
  // Bare abbreviations are ambiguous: IST is India, Ireland or Israel.
  return listed ?? (typed.includes('/') && isTimeZone(typed.trim()) ? typed.trim() : undefined);
}

export function clockTime(moment: Date, timeZone: string): string {
  return DateTime.fromJSDate(moment, { zone: timeZone }).toFormat('HH:mm');
}
