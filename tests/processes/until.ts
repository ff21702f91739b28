import { setTimeout as sleep } from 'node:timers/promises';

/** What `look` finds, or none once the time is up. */
export async function within<T>(
  seconds: number,
  look: () => T | Promise<T>,
): Promise<NonNullable<T> | undefined> {
  for (const deadline = performance.now() + seconds * 1000; ; await sleep(50)) {
    const found = await look();
    if (found) return found;
    if (performance.now() > deadline) return undefined;
  }
}
