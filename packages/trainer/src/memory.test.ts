import * as fc from 'fast-check';
import { DefaultScheduler, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { addDays, daysBetween } from './days.ts';
import { gradeFor, keepsLapsing, recallChance, replayLog } from './memory.ts';

const START = '2027-01-01';
const SEEDED = { seed: 6, numRuns: 100 };
const graded = (day, grade) => ({ day, grade, outcome: grade === 'again' ? 'wrong' : 'right' });
const logs = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 200 }), fc.constantFrom('again', 'hard', 'good', 'easy')), {
    minLength: 1,
  })
  .map((steps) => {
    let day = START;
    return steps.map(([gap, grade]) => {
      day = addDays(day, gap);
      return graded(day, grade);
    });
  });

test.for([
  [['wrong'], 'again'],
  [['revealed'], 'again'],
  [['hinted'], 'hard'],
  [['right'], 'good'],
  [['revealed', 'right'], 'again'],
  [['hinted', 'right'], 'hard'],
  [['repeated', 'right'], 'good'],
])('%j is %s', ([outcomes, grade]) => {
  expect(gradeFor(outcomes)).toBe(grade);
});

test('a log gives the memory that ts-fsrs gives', async () => {
  const fsrs = await DefaultScheduler({ version: 'FSRS-6', desiredRetention: 0.85, enableShortTerm: false });
  const ratings = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy };
  await fc.assert(
    fc.property(logs, (log) => {
      const card = log.reduce(
        (before, { day, grade }) =>
          fsrs.review({ card: before, grade: ratings[grade], now: new Date(day) }).card,
        fsrs.newCard({ now: new Date(START) }),
      );
      expect(replayLog(log)).toMatchObject({
        stability: card.stability,
        dueDay: card.dueAt.toISOString().slice(0, 10),
      });
    }),
    SEEDED,
  );
});

test('a card is never due on the day of its grade, and a better grade never brings it sooner', async () => {
  await fc.assert(
    fc.property(logs, (log) => {
      const { day } = log.pop();
      const dues = ['again', 'hard', 'good', 'easy'].map(
        (grade) => replayLog([...log, graded(day, grade)]).dueDay,
      );
      expect(daysBetween(day, dues[0])).toBeGreaterThan(0);
      expect(dues).toEqual(dues.toSorted());
    }),
    SEEDED,
  );
});

test('ungraded tries change nothing', async () => {
  expect(replayLog([])).toBeUndefined();
  expect(replayLog([{ day: START, outcome: 'wrong', grade: null }])).toBeUndefined();
  await fc.assert(
    fc.property(logs, (log) => {
      const withRetries = log.flatMap((entry) => [entry, { ...entry, grade: null }]);
      expect(replayLog(withRetries)).toEqual(replayLog(log));
    }),
    SEEDED,
  );
});

test.for([
  ['2027-01-01', '2027-01-02'],
  ['2027-01-03', '2027-01-03'],
])('an error repeated on %s makes its card due on %s', ([day, dueDay]) => {
  const log = [graded(START, 'easy')];
  expect(replayLog([...log, { day, outcome: 'repeated', grade: null }])).toEqual({
    ...replayLog(log),
    dueDay,
  });
});

test('the chance of recall falls to the target by the due day', () => {
  const memory = replayLog([graded(START, 'easy')]);
  expect(recallChance(memory, START)).toBe(1);
  expect(recallChance(memory, memory.dueDay)).toBeCloseTo(0.85, 2);
});

test('every fifth lapse sets a card aside, and failing a new card is no lapse', () => {
  const log = Array.from({ length: 12 }, (_, index) => graded(addDays(START, index), 'again'));
  const counts = log.map((_, index) => index + 1);
  expect(counts.filter((count) => keepsLapsing(replayLog(log.slice(0, count)), 'again'))).toEqual([6, 11]);
  expect(keepsLapsing(replayLog([...log.slice(0, 6), graded('2027-02-01', 'good')]), 'good')).toBe(false);
});
