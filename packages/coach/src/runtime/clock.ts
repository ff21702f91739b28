import { personalData, sites } from '@blunderdeck/db';
import { queuePolls } from '../accounts/follow.ts';
import type { Coach } from '../coach.ts';
import { queueBoardPosts } from '../servers/standing-board.ts';
import { queueDailies } from '../training/daily.ts';

const DAY_SECONDS = 86_400;
const SITTING_DAYS = 90;
const REPLY_DAYS = 7;

async function tidyHourly(coach: Coach): Promise<void> {
  const hour = coach.now().toISOString().slice(0, 13);
  if ((await sites.findFact(coach.db, 'tidied')) === hour) return;
  await sites.saveFact(coach.db, 'tidied', hour);
  await personalData.dropSittingsBefore(coach.db, new Date(+coach.now() - SITTING_DAYS * DAY_SECONDS * 1000));
  await sites.dropRepliesOlderThan(coach.db, REPLY_DAYS * DAY_SECONDS);
  await coach.database.maintain();
}

/** Does all that has come due. Due times are stored, so a tick that is late, missed or doubled does no harm. */
export async function tick(coach: Coach): Promise<void> {
  for (const duty of [queueDailies, queueBoardPosts, queuePolls, tidyHourly]) {
    await duty(coach).catch((err) => coach.log.error({ err, duty: duty.name }, 'timed duty failed'));
  }
}

/** Only a process that can send messages keeps the clock: nothing should pile up while the bot is down. */
export async function startClock(coach: Coach): Promise<void> {
  await coach.jobs.work('tick', 1, () => tick(coach));
  await coach.jobs.everyMinute('tick');
  await coach.jobs.send(coach.db, 'tick', {});
}
