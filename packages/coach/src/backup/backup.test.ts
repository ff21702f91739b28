import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cards, checkBackup, players, practice } from '@blunderdeck/db';
import { scratchDatabase } from '@blunderdeck/db/testing';
import { createEnginePool } from '@blunderdeck/engine/uci';
import { DEFAULT_URLS } from '@blunderdeck/sources';
import { replayLog } from '@blunderdeck/trainer';
import { expect, onTestFinished, test } from 'vitest';
import * as uses from '../index.ts';
import { backUpToday } from './daily.ts';

/** Made by scripts/make-dump.ts. Once a version is released, its dump stays, and must always open. */
const DUMPS = join(import.meta.dirname, 'dumps');
const FIRST_DAYS = readdirSync(DUMPS).filter((name) => /^\d/.test(name));
const KEEP = { replace: false, onOldDataSaved() {} };

async function emptyDatabase(): Promise<uses.CoachOptions> {
  const database = await scratchDatabase();
  onTestFinished(database.remove);
  const urls = Object.fromEntries(Object.keys(DEFAULT_URLS).map((name) => [name, 'unused:']));
  return {
    database,
    now: () => new Date('2027-01-04T12:00Z'),
    log: uses.createLogger('error'),
    sites: { urls: urls as typeof DEFAULT_URLS, chesscomCallback: false },
  };
}

async function open(options: uses.CoachOptions) {
  const coach = await uses.openCoach(options);
  onTestFinished(() => uses.closeCoach(coach));
  return coach;
}

test.each(FIRST_DAYS)('the data of %s still opens, and can be used', async (name) => {
  const options = await emptyDatabase();
  const { createdAt } = await uses.restoreBackup(options, join(DUMPS, name), KEEP);
  const coach = await open({ ...options, now: () => new Date(+createdAt + 30 * 86_400_000) });

  expect((await uses.viewPost(coach, 1)).review.errors).toContainEqual(
    expect.objectContaining({ san: 'Qd1' }),
  );
  expect(await uses.viewSitting(coach, { playerId: 'local' })).toMatchObject({ kind: 'summary', solved: 1 });
  // Its one card was solved at first sight, which retires a card in every version but the first.
  const stage = name.startsWith('0.1.0') ? 'learning' : 'oversight';
  const [{ card }] = await cards.all(coach.db, 'local');
  const log = await practice.logOf(coach.db, card.id);
  expect(log.map(({ grade }) => grade)).toEqual(['good']);
  expect(card).toMatchObject({ ...replayLog(log), stage });
  const puzzle = await uses.startSitting(coach, { playerId: 'local' });
  if (stage === 'oversight') return expect(puzzle).toMatchObject({ kind: 'summary' });
  expect(await uses.answerPuzzle(coach, { playerId: 'local' }, puzzle, 'h5f7')).toMatchObject({
    outcome: 'right',
    grade: 'good',
    stage: 'learning',
  });
});

test('a restore replaces data only when told to, saves it first, and takes up unfinished work', async () => {
  const options = await emptyDatabase();
  const file = join(options.database.dataDir, 'backup.jsonl.gz');
  const before = await uses.openCoach(options);
  const wanted = await uses.wantedInText('1. f3 e5 2. g4 Qh4# 0-1');
  const request = await uses.requestReview(
    before,
    { playerId: 'ann' },
    {
      key: 'k',
      origin: 'command',
      effort: 'quick',
      wanted,
    },
  );
  await uses.saveBackupFile(file, (destination) =>
    uses.streamBackup(before.database, destination, before.now()),
  );
  await uses.setDaily(before, { playerId: 'bob' }, {});
  await expect(uses.restoreBackup(options, file, { ...KEEP, replace: true })).rejects.toThrow(/Stop/);
  await uses.closeCoach(before);

  await expect(uses.restoreBackup(options, file, KEEP)).rejects.toThrow('--replace');
  const copies: string[] = [];
  await uses.restoreBackup(options, file, { replace: true, onOldDataSaved: (copy) => copies.push(copy) });
  expect((await checkBackup(copies[0])).rows.players).toBe(2);

  const engines = createEnginePool({ count: 1 });
  onTestFinished(() => engines.close());
  const after = await open(options);
  expect(await players.find(after.db, 'bob')).toBeUndefined();
  await Promise.all([uses.startSiteWork(after), uses.startEngineWork(after, engines, 1)]);
  await expect
    .poll(async () => (await uses.viewRequest(after, { playerId: 'ann' }, request))?.kind)
    .toBe('review');
});

test('daily backups keep the last seven, spare other files, and lose none to a failed one', async () => {
  const options = await emptyDatabase();
  const { dataDir } = options.database;
  const folder = join(dataDir, 'backups');
  const coach = await open(options);
  const on = (day: number, signal = new AbortController().signal) =>
    backUpToday({ ...coach, now: () => new Date(Date.UTC(2027, 0, day)) }, dataDir, signal);
  await on(1);
  writeFileSync(join(folder, 'mine.jsonl.gz'), '');
  writeFileSync(join(folder, 'daily-2027-01-02.jsonl.gz.123.part'), 'left by a crash');
  for (const day of [2, 3, 4, 5, 6, 7, 8, 9, 9]) await on(day);
  await expect(on(10, AbortSignal.abort())).rejects.toThrow();

  const kept = [3, 4, 5, 6, 7, 8, 9].map((day) => `daily-2027-01-0${day}.jsonl.gz`);
  expect(readdirSync(folder).sort()).toEqual([...kept, 'mine.jsonl.gz']);
  expect(uses.latestDailyBackup(dataDir)).toBe(join(folder, kept[6]));
});
