import { HOLIDAY, mean, simulateDays } from './year.ts';

const SEEDS = [101, 102, 103, 104, 105];
const PLAYERS = [
  { halfLife: 1.5, cap: 10 },
  { halfLife: 3, cap: 10 },
  { halfLife: 8, cap: 10 },
  { halfLife: 3, cap: 5 },
  { halfLife: 3, cap: 20 },
];
const SPANS = {
  'backlog before holiday': [30, HOLIDAY.from],
  'month after': [HOLIDAY.to, HOLIDAY.to + 30],
  'quarter 3': [183, 274],
  'quarter 4': [274, 365],
  'year 2': [365, 730],
};

console.table(
  PLAYERS.map((player) => {
    const runs = SEEDS.map((seed) => simulateDays(seed, { ...player, days: 730 }));
    const within = (from = 0, to = 365) => runs.flatMap((run) => run.slice(from, to));
    const practised = within().filter(({ graded }) => graded > 0);
    const reviews = mean(practised, 'graded') - mean(practised, 'introduced');
    return {
      ...player,
      'most a day': Math.max(...runs.flat().map(({ graded }) => graded)),
      'new in week 1': Math.round(7 * mean(within(0, 7), 'introduced')),
      'new a visit': Number(mean(practised, 'introduced').toFixed(1)),
      'recalled %': Math.round((100 * mean(practised, 'recalled')) / reviews),
      ...Object.fromEntries(
        Object.entries(SPANS).map(([name, span]) => [name, Math.round(mean(within(...span), 'backlog'))]),
      ),
    };
  }),
);
