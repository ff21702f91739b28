import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { openClub } from '../testing/club.ts';
import { sharedSiteGate } from './site-gate.ts';

const club = process.env.TEST_DATABASE_URL ? await openClub() : undefined;
const gates = club && [club.coach, await club.anotherCoach()].map(({ database }) => sharedSiteGate(database));

describe.runIf(gates)('two coaches on one PostgreSQL', () => {
  test('ask a site one at a time, even when requests fail', async () => {
    let running = 0;
    const overlaps = [];
    const request = async () => {
      overlaps.push(running++);
      await sleep(20);
      running--;
      throw new Error('The site is down.');
    };
    await Promise.allSettled(
      [...gates, ...gates, ...gates].map((gate) => gate.exclusive('lichess', 'live', request)),
    );
    expect(overlaps).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('do not wait for each other on different sites', async () => {
    const inner = () => gates[1].exclusive('chesscom', 'live', async () => 'answered');
    expect(await gates[0].exclusive('lichess', 'live', inner)).toBe('answered');
  });

  test('share a pause', async () => {
    const until = new Date('2027-01-04T12:01Z');
    await gates[0].pause('lichess', until);
    expect([await gates[1].pausedUntil('lichess'), await gates[1].pausedUntil('chesscom')]).toEqual([
      until,
      undefined,
    ]);
  });
});
