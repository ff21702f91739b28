import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { syncPath } from './disk.ts';
import { currentFormat } from './migrations.ts';
import { diskRefusal } from './pglite.ts';

/** Room for the whole seed, which is then not copied from piece to piece. */
const UNPACKED_BYTES = 32 * 2 ** 20;
const RENAME_TRIES = 50;
const RENAME_PAUSE_MS = 100;
/** Without them, making a seed takes twice the memory. */
const FRUGAL_FLAGS = ['--liftoff-only', '--max-semi-space-size=1'];

/**
 * An empty database. Making one takes seconds and more memory than the whole bot, so an install or a build
 * does it. The packaged program keeps its code the same two folders below its copy.
 */
export function seedPath(): string {
  return fileURLToPath(new URL(`../../seed/${currentFormat()}.zip.gz`, import.meta.url));
}

/** In a process of its own, which gives the memory back. */
export async function makeSeed(): Promise<Buffer> {
  const maker = fileURLToPath(new URL('make-seed.ts', import.meta.url));
  const options = { encoding: 'buffer', maxBuffer: Infinity, windowsHide: true } as const;
  return (await promisify(execFile)(process.execPath, [...FRUGAL_FLAGS, maker], options)).stdout;
}

/** Windows will not move a folder while a virus scanner or an indexer has one of its new files open. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (tries === RENAME_TRIES || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
      await sleep(RENAME_PAUSE_MS);
    }
  }
}

/** A folder's name ends in a slash, and comes before its files. */
async function unpack(seed: Uint8Array, folder: string): Promise<void> {
  const entries = Object.entries(unzipSync(gunzipSync(seed, { chunkSize: UNPACKED_BYTES })));
  fs.mkdirSync(folder, { mode: 0o700 });
  for (const [name, bytes] of entries) {
    if (name.endsWith('/')) fs.mkdirSync(join(folder, name), { mode: 0o700 });
    else fs.writeFileSync(join(folder, name), bytes, { mode: 0o600 });
  }
  const names = entries.map(([name]) => name);
  // Hundreds of files, each of which waits for the disk.
  await Promise.all(
    names.map(async (name) => {
      if (name.endsWith('/')) return;
      await using file = await fs.promises.open(join(folder, name), 'r+');
      await file.sync();
    }),
  );
  for (const name of names) if (name.endsWith('/')) syncPath(join(folder, name));
  syncPath(folder);
}

/** Made beside its final place and then moved, so that a kill or a full disk at the first start leaves no half. */
export async function createCluster(folder: string): Promise<void> {
  // A checkout has none when a migration has been added since its install.
  const seed = fs.existsSync(seedPath()) ? fs.readFileSync(seedPath()) : await makeSeed();
  const draft = `${folder}.new`;
  const removeDraft = (): void => fs.rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  removeDraft();
  try {
    await unpack(seed, draft);
    await renamePatiently(draft, folder);
    syncPath(join(folder, '..'));
  } catch (error) {
    removeDraft();
    throw Object(error).syscall ? diskRefusal(draft, error as Error) : error;
  }
}
