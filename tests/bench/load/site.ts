import { type DatabaseSettings, type Db, openDatabase } from '@blunderdeck/db';
import { type Scratch, scratchDatabase } from '@blunderdeck/db/testing';
import { freePort } from '../../processes/free-port.ts';
import { Program } from '../../processes/program.ts';
import { type Services, startServices } from '../../processes/services.ts';

/** The real bot, as its own process, between stand-ins that keep Discord's rate limits. */
export interface Site extends Services {
  database: Scratch;
  bot: Program;
  healthPort: number;
  addWorker(): Promise<Program>;
}

interface SiteOptions {
  /** The URL of a module to load into the bot. */
  probe?: string;
  /** More of the bot's settings. */
  settings?: Record<string, string>;
  discord?: Parameters<typeof startServices>[0];
}

/** Without `postgresUrl` the database is embedded. The caller starts the bot. */
export async function withSite<T>(
  postgresUrl: string,
  engines: number,
  work: (site: Site) => Promise<T>,
  { probe, discord = {}, settings }: SiteOptions = {},
): Promise<T> {
  const services = await startServices({ rateLimits: true, keepFiles: false, ...discord });
  const database = await scratchDatabase(postgresUrl);
  const healthPort = await freePort();
  const shared = { ...services.settings, DATA_DIR: database.dataDir, DATABASE_URL: database.url ?? '' };
  const bot = new Program('start', {
    ...shared,
    ...settings,
    DISCORD_TOKEN: services.discord.token,
    ENGINE_COUNT: String(engines),
    HEALTH_PORT: String(healthPort),
    ...(probe && { NODE_OPTIONS: `--import=${probe}` }),
  });
  const programs = [bot];
  const addWorker = async (): Promise<Program> => {
    const worker = new Program('worker', { ...shared, ENGINE_COUNT: '1' });
    programs.push(worker);
    await worker.start();
    return worker;
  };
  try {
    return await work({ ...services, database, bot, healthPort, addWorker });
  } finally {
    await Promise.all(programs.map((program) => program.end('SIGKILL')));
    const trouble = programs.flatMap(({ log }) => log.filter((line) => /"level":"(error|fatal)"/.test(line)));
    for (const line of trouble.slice(0, 5)) console.error(line);
    await Promise.all([services.close(), database.remove()]);
  }
}

/** For the embedded kind, the program must be stopped first. */
export async function inDatabase<T>(settings: DatabaseSettings, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await openDatabase(settings);
  return work(database.db).finally(() => database.close());
}
