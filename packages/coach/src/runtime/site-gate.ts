import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, sites } from '@blunderdeck/db';
import { memoryGate, type SiteGate } from '@blunderdeck/sources';

const HOLD_SECONDS = 12;
const RETRY_MS = 50;

/** One request at a time to each site, across all the processes that share the database. */
export function sharedSiteGate({ db, embedded }: Database): SiteGate {
  const local = memoryGate();
  const holder = randomUUID();

  async function holding<T>(site: string, live: boolean, request: () => Promise<T>): Promise<T> {
    const hold = (): Promise<boolean> => sites.holdGate(db, site, holder, live, HOLD_SECONDS);
    while (!(await hold())) {
      if (live) await sites.wantGate(db, site, 1);
      await sleep(RETRY_MS);
    }
    // A hold that cannot be renewed or released runs out by itself.
    const renewal = setInterval(() => hold().catch(() => {}), (HOLD_SECONDS * 1000) / 4);
    try {
      return await request();
    } finally {
      clearInterval(renewal);
      await sites.releaseGate(db, site, holder).catch(() => {});
    }
  }

  return {
    exclusive: (site, urgency, request) =>
      local.exclusive(site, urgency, embedded ? request : () => holding(site, urgency === 'live', request)),
    pausedUntil: (site) => sites.pausedUntil(db, site),
    pause: (site, until) => sites.pause(db, site, until),
  };
}
