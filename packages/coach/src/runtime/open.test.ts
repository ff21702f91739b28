import { plays } from '@blunderdeck/db';
import { expect, test } from 'vitest';
import { openClub } from '../testing/club.ts';
import { missedMates } from '../testing/errors.ts';

const club = await openClub({ jobsOnDemand: true });

test('a command starts the job queue only when it sends a job, and its work is done once', async () => {
  const { coach } = club;
  const player = club.newPlayer();
  await player.errs();
  await expect(coach.jobs.send(coach.db, 'tick', {})).rejects.toThrow('has not been started');

  // The search left out mistakes, so this player's puzzles must be queued.
  await player.sets({ mistakes: true });
  await player.plays({ ...missedMates(7, ['Kh1']), mistakes: false });
  const confirming = Promise.withResolvers();
  await coach.jobs.work('confirm-live', 1, async (job) => confirming.resolve(job));
  expect(await plays.awaitingCards(coach.db)).toMatchObject([await confirming.promise]);
});
