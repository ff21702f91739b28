import { type Coach, type CoachOptions, closeCoach, openCoach, startEngineWork } from '@blunderdeck/coach';
import { enginesFor } from '../engines.ts';
import type { Settings } from '../settings.ts';
import type { OnStop } from './lifetime.ts';
import type { Monitor } from './monitor.ts';

/** What the bot and a worker share: the health endpoint, the database and the engines, taking jobs. */
export async function startCore(
  settings: Settings,
  options: CoachOptions,
  monitor: Monitor,
  onStop: OnStop,
): Promise<Coach> {
  const { ENGINE_COUNT, HEALTH_PORT, DATABASE_URL, DATA_DIR } = settings;
  if (HEALTH_PORT) onStop((await monitor.serve(HEALTH_PORT, options.log)).close);

  const engines = ENGINE_COUNT > 0 ? enginesFor(settings) : undefined;
  onStop(async () => engines?.close());
  // The first engine loads while the database opens, and must answer before any job is taken.
  const engineName = engines?.name();
  engineName?.catch(() => {});
  const coach = await openCoach({ ...options, observe: monitor.observe });
  onStop(() => closeCoach(coach));
  const engine = await engineName;

  monitor.coach = coach;
  if (engines) await startEngineWork(coach, engines, ENGINE_COUNT);
  coach.log.info(
    { engine, engines: ENGINE_COUNT, database: DATABASE_URL ? 'PostgreSQL' : DATA_DIR },
    'started',
  );
  return coach;
}
