import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import {
  type BackupContents,
  checkBackup,
  type DatabaseSettings,
  openDatabase,
  streamBackup,
} from '@blunderdeck/db';

export const BACKUP_EXTENSION = '.jsonl.gz';

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** Such as `blunderdeck-2027-01-02T093000Z.jsonl.gz`. */
export function backupName(prefix: string, now: Date): string {
  return `${prefix}-${now.toISOString().replace(/:|\.\d+/g, '')}${BACKUP_EXTENSION}`;
}

/** The file gets its name only once it is whole, on disk and read back. Only its owner can read it. */
export async function saveBackupFile(
  file: string,
  write: (destination: Writable) => Promise<void>,
): Promise<BackupContents> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.part`;
  const destination = createWriteStream(draft, { mode: 0o600, flush: true });
  await once(destination, 'ready');
  // `write` will find the error in the stream, though it may come before `write` is listening.
  destination.on('error', () => {});
  try {
    await write(destination);
    const contents = await checkBackup(draft);
    await rename(draft, file);
    return contents;
  } finally {
    destination.destroy();
    await rm(draft, { force: true });
  }
}

export async function backUpDatabase(
  settings: DatabaseSettings,
  file: string,
  now: Date,
): Promise<BackupContents> {
  const database = await openDatabase(settings);
  try {
    return await saveBackupFile(file, (destination) => streamBackup(database, destination, now));
  } finally {
    await database.close();
  }
}
