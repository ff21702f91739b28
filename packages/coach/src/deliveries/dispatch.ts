import { setTimeout as sleep } from 'node:timers/promises';
import { type DeliveryRow, deliveries } from '@blunderdeck/db';
import type { Coach } from '../coach.ts';
import { holdReview } from '../reviews/post.ts';
import { type Delivery, deliveryIn, RANKS } from './outbox.ts';

/** Throws to be tried again. With `maybeSent`, an earlier try may have got through unrecorded. */
export type Send = (delivery: Delivery, maybeSent: boolean) => Promise<void>;

interface Lane {
  ranks: readonly [number, number];
  width: number;
  /** The least time that a send keeps its slot, which caps the lane's rate. */
  paceMs: number;
}

// Separate lanes, so that neither progress bars nor thousands of daily puzzles delay a result.
// The slow lanes together stay under 30 messages a second.
const LANES: readonly Lane[] = [
  { ranks: [RANKS.result, RANKS.firstPost], width: 24, paceMs: 0 },
  { ranks: [RANKS.progress, RANKS.server], width: 2, paceMs: 400 },
  { ranks: [RANKS.daily, RANKS.daily], width: 12, paceMs: 500 },
];

const LEASE_SECONDS = 12;
const POLL_MS = 1000;
const LONGEST_RETRY_SECONDS = 900;
/** After about a day, a review is also kept for its player's next command. */
const TRIES_BEFORE_HOLDING = 105;
/** About a month of retries. */
const MOST_TRIES = 2300;
const STOP_GRACE_MS = 3000;

/** Sends what is queued until the returned function is called. */
export async function startDeliveries(coach: Coach, send: Send): Promise<() => Promise<void>> {
  const { db, log } = coach;
  const sending = new Map<string, Promise<void>>();
  const logFailure = (err: unknown): void => log.error({ err }, 'could not update the outbox');
  let stopped = false;

  async function deliver(row: DeliveryRow): Promise<void> {
    const delivery = deliveryIn(row);
    try {
      await send(delivery, row.tries > 1);
    } catch (err) {
      log.warn({ err, kind: delivery.kind, tries: row.tries }, 'delivery failed');
      coach.observe({ kind: 'delivery-failed' });
      if (delivery.kind === 'review' && row.tries % TRIES_BEFORE_HOLDING === 0)
        await holdReview(coach, delivery.requestId, 'I could not reach its channel for a day.');
      const wait = Math.min(LONGEST_RETRY_SECONDS, 2 ** (row.tries - 1)) * (1 + Math.random() / 2);
      if (row.tries < MOST_TRIES) return deliveries.retryIn(db, row.key, wait);
    }
    await deliveries.finish(db, row);
  }

  function runLane({ ranks, width, paceMs }: Lane): () => void {
    let busy = 0;
    let filling = false;
    let again = false;
    const start = (row: DeliveryRow): void => {
      // Its lease ran out while the database was away, but this process is still sending it.
      if (sending.has(row.key)) return;
      const sent = deliver(row).catch(logFailure);
      sending.set(row.key, sent);
      busy++;
      // After a stall, the late sends and those that follow would otherwise reach Discord in the same second.
      const rested = sent
        .then(() => sending.delete(row.key))
        .then(() => (paceMs ? sleep(paceMs / 2) : undefined));
      void Promise.all([rested, sleep(paceMs)]).then(() => {
        busy--;
        fill();
      });
    };
    const fill = (): void => {
      again = filling;
      if (filling || stopped || busy === width) return;
      filling = true;
      void deliveries
        .lease(db, ranks, width - busy, LEASE_SECONDS)
        .then((rows) => rows.forEach(start), logFailure)
        .then(() => {
          filling = false;
          if (again) setImmediate(fill);
        });
    };
    return fill;
  }

  if (coach.database.embedded) await deliveries.releaseAll(db);
  const lanes = LANES.map(runLane);
  const wake = (): void => {
    for (const fill of lanes) fill();
  };
  const unlisten = await coach.database.listen(deliveries.CHANNEL, wake);
  const poll = setInterval(wake, POLL_MS);
  const renewal = setInterval(
    () => sending.size > 0 && deliveries.renew(db, [...sending.keys()], LEASE_SECONDS).catch(logFailure),
    (LEASE_SECONDS * 1000) / 3,
  );
  wake();

  return async () => {
    stopped = true;
    clearInterval(poll);
    clearInterval(renewal);
    await Promise.race([
      Promise.allSettled([unlisten(), ...sending.values()]),
      sleep(STOP_GRACE_MS, undefined, { ref: false }),
    ]);
  };
}
