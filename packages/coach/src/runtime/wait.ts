import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MS = 15;
const LONGEST_PAUSE_MS = 1000;

/** Waits for what a worker, perhaps on another machine, will store. Looks less often as time passes. */
export async function waitFor<T>(
  look: () => Promise<T | undefined>,
  seconds: number,
): Promise<T | undefined> {
  for (let waited = 0; ; ) {
    const found = await look();
    if (found !== undefined || waited >= seconds * 1000) return found;
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS + waited / 10);
    await sleep(pause);
    waited += pause;
  }
}
