// Times a backup and a restore: `pnpm run bench:backup [players] [PostgreSQL URL]`.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { saveBackupFile } from '../packages/coach/src/index.ts';
import { currentFormat } from '../packages/db/src/connection/migrations.ts';
import {
  checkBackup,
  createJobQueue,
  loadBackup,
  openDatabase,
  streamBackup,
} from '../packages/db/src/index.ts';
import { scratchDatabase } from '../packages/db/src/testing.ts';
import { DUMP } from './first-day.ts';

const [players = '500', serverUrl = ''] = process.argv.slice(2);
/** For each table: how many copies of its first row each player gets, and what sets copy `n` apart. */
const COPIES = {
  players: [1, `'id', n`],
  games: [10, `'id', n + 9, 'identity', n`],
  analyses: [10, `'id', n + 9, 'moves_key', n`],
  cards: [20, `'id', n + 9, 'position_key', md5(n::text)`],
  attempts: [60, `'id', n + 9, 'card_id', (n - 1) / 3 + 10`],
} as const;

async function secondsFor(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  await work();
  return `${((performance.now() - started) / 1000).toFixed(1)} s`;
}

const scratch = await scratchDatabase(serverUrl);
const database = await openDatabase(scratch);
const file = join(scratch.dataDir, 'backup.jsonl.gz');
try {
  const jobs = createJobQueue(database, [], console.error);
  await jobs.start();
  await jobs.stop();
  const { format } = await checkBackup(DUMP);
  await database.transaction((tx) => loadBackup(tx, DUMP, format));
  for (const [table, [each, changes]] of Object.entries(COPIES)) {
    await database.db.execute(
      `insert into ${table} select copy.* from (select first from ${table} first limit 1) original,
         generate_series(1, ${each * Number(players)}) n, jsonb_populate_record(first, jsonb_build_object(${changes})) copy`,
    );
  }

  let longestWaitMs = 0;
  let backup: string | undefined;
  const queries = async (): Promise<void> => {
    while (!backup) {
      const asked = performance.now();
      await sleep(20).then(() => database.db.execute('select 1'));
      longestWaitMs = Math.max(longestWaitMs, performance.now() - asked - 20);
    }
  };
  const asking = queries();
  backup = await secondsFor(() => saveBackupFile(file, (to) => streamBackup(database, to, new Date())));
  await asking;
  const restore = await secondsFor(() => database.transaction((tx) => loadBackup(tx, file, currentFormat())));
  console.table({
    backup,
    'longest wait of another query': `${longestWaitMs.toFixed(0)} ms`,
    restore,
    file: `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`,
    'peak memory': `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
  });
} finally {
  await database.close();
  await scratch.remove();
}
