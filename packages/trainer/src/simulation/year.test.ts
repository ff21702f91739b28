import { expect, test } from 'vitest';
import { HOLIDAY, mean, simulateDays } from './year.ts';

test.for([
  { seed: 11, halfLife: 1.5, cap: 10 },
  { seed: 12, halfLife: 3, cap: 10 },
  { seed: 13, halfLife: 3, cap: 5 },
])(
  'two years stay within a cap of $cap and build no backlog (half-life $halfLife)',
  ({ seed, ...player }) => {
    const days = simulateDays(seed, { ...player, days: 730 });

    expect(Math.max(...days.map(({ graded }) => graded))).toBe(player.cap);
    expect(days[HOLIDAY.to - 1].backlog).toBeGreaterThan(3 * player.cap);
    for (const from of [270, 360, 450, 540, 630]) {
      const quarter = days.slice(from, from + 90);
      expect(mean(quarter, 'backlog')).toBeLessThan(3 * player.cap);
      expect(mean(quarter, 'introduced')).toBeGreaterThan(player.cap / 30);
    }
  },
);
