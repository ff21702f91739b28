import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextDailyAt } from './daily.ts';
import { addDays, hourOn, localDay, playerToday } from './days.ts';
import { lastFinishedWeek, periodRange, pointsForDay } from './points.ts';
import { currentStreak, streakAfterPractice, streakDeadline } from './streak.ts';
import { clockTime, parseTimeZone, searchTimeZones } from './time-zones.ts';

const calendar = (timeZone, changes = {}) => ({
  timeZone,
  lastPracticeDay: null,
  lastDailyDay: null,
  streak: 0,
  streakEndsAt: null,
  ...changes,
});

test('19:43 at UTC-6 is still that day', () => {
  expect(playerToday(calendar('UTC-6'), new Date('2027-01-05T01:43Z'))).toBe('2027-01-04');
});

test('a move westwards does not give a day twice', () => {
  const moved = calendar('America/Los_Angeles', { lastDailyDay: '2027-01-05' });
  expect(playerToday(moved, new Date('2027-01-05T01:00Z'))).toBe('2027-01-05');
});

// The last three change their clocks at midnight or by half an hour.
test.for([
  ['Europe/Berlin', 2],
  ['America/Chicago', 1],
  ['America/Santiago', 0],
  ['America/Havana', 0],
  ['Australia/Lord_Howe', 2],
])('every day of a year in %s has one daily at hour %i and adds one to the streak', ([zone, dailyHour]) => {
  const player = calendar(zone, { dailyHour });
  let now = hourOn('2027-01-01', 0, zone);
  for (let index = 0; index < 365; index++) {
    now = nextDailyAt(player, now);
    const day = addDays('2027-01-01', index);
    expect(playerToday(player, now)).toBe(day);
    expect([0, 1]).toContain(Number(clockTime(now, zone).slice(0, 2)) - dailyHour);
    const streak = streakAfterPractice(player, now);
    Object.assign(player, { streak, streakEndsAt: null, lastDailyDay: day, lastPracticeDay: day });
    player.streakEndsAt = streakDeadline(player, day, now);
    expect(streakAfterPractice(player, now)).toBe(index + 1);
  }
});

test('a streak ends at the midnight after the first day with something due', () => {
  const player = calendar('UTC-6', { streak: 3, lastPracticeDay: '2027-01-04' });
  const now = new Date('2027-01-05T01:43Z');
  const streakEndsAt = streakDeadline(player, '2027-01-09', now);
  expect(currentStreak({ ...player, streakEndsAt }, new Date('2027-01-10T05:59:59Z'))).toBe(3);
  expect(currentStreak({ ...player, streakEndsAt }, new Date('2027-01-10T06:00:00Z'))).toBe(0);
  expect(streakDeadline(player, null, now)).toBeNull();
});

test('a change of zone never brings a deadline nearer, and working it out again never moves it', async () => {
  const zone = fc
    .integer({ min: -12, max: 14 })
    .map((hours) => parseTimeZone(hours < 0 ? `${hours}` : `+${hours}`));
  await fc.assert(
    fc.property(zone, zone, fc.nat(23), (from, to, hour) => {
      const now = hourOn('2027-01-05', hour, from);
      const player = calendar(from, {
        lastPracticeDay: '2027-01-04',
        streakEndsAt: hourOn('2027-01-06', 0, from),
      });
      expect(streakDeadline(player, '2027-01-01', now)).toEqual(player.streakEndsAt);
      const moved = streakDeadline({ ...player, timeZone: to }, '2027-01-01', now);
      expect(+moved).toBeGreaterThanOrEqual(+player.streakEndsAt);
      expect(clockTime(moved, to)).toBe('00:00');
    }),
    { seed: 6 },
  );
});

test.for([
  [0, 0, 0],
  [1, 4, 7],
  [1, 0, 10],
  [5, 5, 10],
  [50, 0, 10],
])('%i tries with %i left earn %i points', ([graded, left, points]) => {
  expect(pointsForDay(graded, left)).toBe(points);
});

test('weeks start on Monday, and are finished once they are over everywhere', () => {
  expect(periodRange('week', '2027-01-03')).toEqual({ from: '2026-12-28', to: '2027-01-04' });
  expect(periodRange('month', '2028-02-29')).toEqual({ from: '2028-02-01', to: '2028-03-01' });
  expect(lastFinishedWeek(new Date('2027-01-04T11:59Z'))).toBe('2026-12-21');
  expect(lastFinishedWeek(new Date('2027-01-04T12:00Z'))).toBe('2026-12-28');
});

test.for([
  [' new york ', 'America/New_York'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['kyiv', 'Europe/Kyiv'],
  ['US/Eastern', 'US/Eastern'],
  ['gmt', 'UTC'],
  ['utc −6', 'UTC-6'],
  ['+05:30', 'UTC+5:30'],
  ...['', '???', 'IST', 'UTC-13', '+15', 'Mars/Olympus'].map((typed) => [typed, undefined]),
])('the time zone %j is %s', ([typed, zone]) => {
  expect(parseTimeZone(typed)).toBe(zone);
});

test('every suggested time zone is accepted as itself and has a calendar', () => {
  expect(searchTimeZones('UTC+5:45')).toEqual(['UTC+5:45']);
  const suggested = ['', '/', 'UTC+5:45'].flatMap(searchTimeZones);
  expect(suggested.length).toBeGreaterThan(400);
  for (const zone of suggested) {
    expect(parseTimeZone(zone)).toBe(zone);
    expect(localDay(new Date('2027-01-04T12:00Z'), zone)).toMatch(/^2027-01-0[45]$/);
  }
});
