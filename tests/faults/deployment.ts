import { type Scratch, scratchDatabase } from '@blunderdeck/db/testing';
import { freePort } from '../processes/free-port.ts';
import { type Postgres, startPostgres } from '../processes/postgres.ts';
import { Program } from '../processes/program.ts';
import { type Services, startServices } from '../processes/services.ts';

export type DatabaseKind = 'embedded' | 'postgres';

/** The embedded database runs in one process. On PostgreSQL the bot has no engine, and a worker has one. */
export interface Deployment extends Services {
  healthPort: number;
  bot: Program;
  worker?: Program;
  postgres?: Postgres;
  /** The process with the engine. */
  analyst: Program;
  /** Engines whose parent was ended, and which must therefore be gone. */
  orphans: number[];
  slowestStopSeconds: number;
}

export async function deploy(kind: DatabaseKind): Promise<Deployment> {
  const services = await startServices({ ackDeadline: false });
  const postgres = kind === 'postgres' ? await startPostgres() : undefined;
  const database: Scratch = await scratchDatabase(postgres?.url ?? '');
  const shared = { ...services.settings, DATA_DIR: database.dataDir, DATABASE_URL: database.url ?? '' };
  const healthPort = await freePort();
  const bot = new Program('start', {
    ...shared,
    HEALTH_PORT: String(healthPort),
    DISCORD_TOKEN: services.discord.token,
    ENGINE_COUNT: postgres ? '0' : '1',
  });
  const worker = postgres && new Program('worker', { ...shared, ENGINE_COUNT: '1' });
  await Promise.all([bot.start(), worker?.start()]);
  return {
    ...services,
    healthPort,
    bot,
    worker,
    postgres,
    analyst: worker ?? bot,
    orphans: [],
    slowestStopSeconds: 0,
    async close() {
      await Promise.all([bot.end('SIGKILL'), worker?.end('SIGKILL')]);
      await database.remove();
      await Promise.all([postgres?.remove(), services.close()]);
    },
  };
}
