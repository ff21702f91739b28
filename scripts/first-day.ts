import assert from 'node:assert/strict';
import { join } from 'node:path';
import { type Machine, MISSED_MATE } from '../apps/cli/src/testing/program.ts';
import manifest from '../package.json' with { type: 'json' };

/** Where this version's first day is kept. */
export const DUMP: string = join(
  import.meta.dirname,
  `../packages/coach/src/backup/dumps/${manifest.version}.jsonl.gz`,
);

/** A new user's first day with the program: a review, a solved card, the bot and a backup. Gives its path. */
export async function spendFirstDay(machine: Machine): Promise<string> {
  const { discord, lichess } = machine;
  async function succeed(args: string[], input?: string): Promise<string> {
    const { code, stdout, stderr } = await machine.run(args, { input });
    assert.equal(code, 0, stderr);
    return stdout;
  }

  assert.match(await succeed(['review', '-', '--as', 'white', '--png'], MISSED_MATE), /Qxf7#/);
  assert.match(await succeed(['train'], 'Qxf7\n\n'), /1 of 1 solved/);

  const club = discord.addServer('Club');
  const alice = club.addMember('alice');
  const bot = machine.start(['start'], { DISCORD_TOKEN: discord.token });
  await bot.prints('Invite');
  const { link } = lichess.addGame({ pgn: MISSED_MATE });
  const review = await alice.say(club.general, link).waitForReply('Accuracy');
  assert.equal(review.pictures.length, 1);
  await alice.click(review, 'I played White').waitFor('1 puzzle');
  await alice.run(club.general, '/puzzle').waitFor('You played Qd1');
  const backup = await succeed(['backup']);

  const { code, stderr } = await bot.stop();
  assert.equal(code, 0, stderr);
  assert.deepEqual(discord.violations, []);
  return backup.trim();
}
