import type { Logger } from '@blunderdeck/coach';
import { reportFailure } from '../terminal/output.ts';

/** Under the ten seconds that Docker waits before it kills. */
const STOP_DEADLINE_MS = 8000;

/** Registers how to stop a part. Parts stop in the reverse of this order. */
export type OnStop = (stop: () => Promise<unknown>) => void;

/** Starts a service, runs it until SIGTERM or SIGINT, stops its parts and ends the process. */
export async function runUntilStopped(log: Logger, start: (onStop: OnStop) => Promise<void>): Promise<never> {
  const stops: (() => Promise<unknown>)[] = [];
  const stopping = Promise.withResolvers<void>();
  const beginStopping = (): void => {
    stopping.resolve();
    setTimeout(() => {
      log.warn('gave up stopping in good order; unfinished jobs will be taken up again');
      process.exit(1);
    }, STOP_DEADLINE_MS);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      log.info({ signal }, 'stopping');
      beginStopping();
    });
  }
  // Node's own report would print the error's every field, and those may hold tokens or players' text.
  process.on('unhandledRejection', (err) => log.error({ err }, 'a task failed unobserved'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'crashed');
    process.exitCode = 1;
    beginStopping();
  });

  await start((stop) => stops.push(stop)).catch((error) => {
    reportFailure(error);
    beginStopping();
  });
  // Listening for a signal does not by itself keep the process alive.
  setInterval(() => {}, 2 ** 30);
  await stopping.promise;
  for (const stop of stops.reverse()) await stop().catch((err) => log.warn({ err }, 'a part failed to stop'));
  process.exit();
}
