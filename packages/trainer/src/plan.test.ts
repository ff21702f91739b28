import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from './days.ts';
import { extraCards, forecast, isDue, planDay } from './plan.ts';

const TODAY = '2027-06-01';
const ago = (days) => addDays(TODAY, -days);
const fresh = (changes = {}) => ({
  memory: null,
  erredOn: TODAY,
  pooledOn: TODAY,
  timesErred: 1,
  loss: 30,
  gap: 15,
  motif: null,
  ...changes,
});
const studied = (stability = 5, overdue = 0) =>
  fresh({
    erredOn: ago(300),
    pooledOn: ago(300),
    memory: { stability, difficulty: 5, lapses: 0, lastReviewDay: ago(40), dueDay: ago(overdue) },
  });
const many = (count, make) => Array.from({ length: count }, () => make());
const newIn = (plan) => plan.filter((card) => !card.memory).length;

test('served one by one, a plan is the one made at the start, within the cap and of due cards only', async () => {
  const card = fc.oneof(
    fc.nat(40).map((age) => fresh({ erredOn: ago(age), pooledOn: ago(age) })),
    fc
      .tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: -9, max: 30 }))
      .map((args) => studied(...args)),
  );
  await fc.assert(
    fc.property(
      fc.array(card, { maxLength: 80, size: 'max' }),
      fc.integer({ min: 5, max: 50 }),
      (cards, cap) => {
        const plan = planDay(cards, TODAY, cap, []);
        expect(plan.length).toBeLessThanOrEqual(cap);
        expect(plan.every((each) => isDue(each, TODAY))).toBe(true);
        expect(plan.length > 0).toBe(extraCards(cards, TODAY).length > 0);
        for (let graded = 1; graded <= plan.length; graded++) {
          const done = plan.slice(0, graded);
          const left = cards.filter((each) => !done.includes(each));
          expect(planDay(left, TODAY, cap, [{ day: TODAY, graded, introduced: newIn(done) }])).toEqual(
            plan.slice(graded),
          );
        }
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});

test.for([
  { due: 0, size: 5, added: 5 },
  { due: 7, size: 10, added: 3 },
  { due: 10, size: 10, added: 2 },
  { due: 250, size: 10, added: 1 },
])('$due cards due leave room for $added new', ({ due, size, added }) => {
  const plan = planDay([...many(due, studied), ...many(40, fresh)], TODAY, 10, []);
  expect([plan.length, newIn(plan)]).toEqual([size, added]);
});

test.for([
  { due: 15, wait: 2 },
  { due: 30, wait: 3 },
  { due: 250, wait: 7 },
])('with $due due, new cards come $wait days apart', ({ due, wait }) => {
  const cards = [...many(due, studied), fresh()];
  const after = (days) => newIn(planDay(cards, TODAY, 10, [{ day: ago(days), graded: 1, introduced: 1 }]));
  expect([after(wait - 1), after(wait)]).toEqual([0, 1]);
});

test('the cards most at risk go first, and one just repeated at the board before them', () => {
  const [safe, shaky] = [studied(60), studied(2)];
  const repeated = { ...studied(200), timesErred: 2, erredOn: ago(40) };
  expect(planDay([safe, shaky, repeated], TODAY, 10, [])).toEqual([repeated, shaky, safe]);
});

test.for([
  ['from a later game', {}, { erredOn: ago(5) }],
  ['costlier', { loss: 60 }, {}],
  ['costlier, of two from old games', { loss: 60, erredOn: '1910-01-01' }, { erredOn: '1910-01-01' }],
  ['clearer', {}, { gap: 5 }],
  ['a mate', { gap: null }, {}],
  ['made twice', { timesErred: 2 }, {}],
])('the pool prefers an error that is %s', ([, better, worse]) => {
  expect(extraCards([fresh(worse), fresh(better)], TODAY)[0]).toEqual(fresh(better));
});

test('the pool prefers a motif that repeats', () => {
  const pool = ['pin', 'fork', 'fork'].map((motif) => fresh({ motif }));
  expect(extraCards(pool, TODAY).map(({ motif }) => motif)).toEqual(['fork', 'fork', 'pin']);
});

test('a new card lapses after 30 days in the pool, however old its game', () => {
  const waiting = fresh({ erredOn: ago(900), pooledOn: ago(29) });
  expect(extraCards([fresh({ pooledOn: ago(30) }), waiting], TODAY)).toEqual([waiting]);
});

test('the forecast spreads a backlog over days and never passes the cap', () => {
  const counts = forecast(many(25, studied), TODAY, 10, [{ day: TODAY, graded: 4, introduced: 0 }], 4);
  expect(counts.map(({ count }) => count)).toEqual([6, 10, 9, 0]);
});
