import { existsSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const MEMORY_DISK = '/dev/shm';
const LEAST_FREE_BYTES = 2 ** 31;

function hasRoom(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= LEAST_FREE_BYTES;
}

export default defineConfig({
  test: {
    // Tests start real engines and databases, so the time-outs only catch hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    // A new process for each file would load the libraries and compile the embedded database again.
    isolate: false,
    // The embedded database syncs every commit, which on a real disk is a third of a test's time.
    env: hasRoom(MEMORY_DISK) ? { SCRATCH_DIR: MEMORY_DISK } : {},
  },
});
