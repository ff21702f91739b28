import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { streamBackup } from '@blunderdeck/db';
import type { Coach } from '../coach.ts';
import { BACKUP_EXTENSION, backupFolder, saveBackupFile } from './files.ts';

const KEPT = 7;
const LOOK_EVERY_MS = 15 * 60_000;
const DAILY = `daily-????-??-??${BACKUP_EXTENSION}`;

/** Oldest first. */
function filesLike(dataDir: string, pattern: string): string[] {
  const cwd = backupFolder(dataDir);
  return globSync(pattern, { cwd })
    .sort()
    .map((name) => join(cwd, name));
}

export function latestDailyBackup(dataDir: string): string | undefined {
  return filesLike(dataDir, DAILY).at(-1);
}

/** The files are the only record, so a restart neither skips a day nor repeats one. */
export async function backUpToday(coach: Coach, dataDir: string, signal: AbortSignal): Promise<void> {
  const now = coach.now();
  const file = join(backupFolder(dataDir), `daily-${now.toISOString().slice(0, 10)}${BACKUP_EXTENSION}`);
  const earlier = filesLike(dataDir, DAILY);
  if (earlier.includes(file)) return;
  await saveBackupFile(file, (destination) =>
    streamBackup(coach.database, addAbortSignal(signal, destination), now),
  );
  for (const old of [...earlier.slice(0, 1 - KEPT), ...filesLike(dataDir, `${DAILY}.*.part`)]) rmSync(old);
  coach.log.info({ file }, 'backed up');
}

/** Makes one backup each UTC day until the returned function is called. */
export function startDailyBackups(coach: Coach, dataDir: string): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const running = (async () => {
    while (!signal.aborted) {
      await backUpToday(coach, dataDir, signal).catch((err) => {
        if (!signal.aborted) coach.log.error({ err }, 'the daily backup failed');
      });
      await sleep(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  })();
  return () => {
    stop.abort();
    return running;
  };
}
