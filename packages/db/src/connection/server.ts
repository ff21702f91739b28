import { Refusal } from '@blunderdeck/chess';
import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Connection } from './connection.ts';
import { jobDatabase } from './server-jobs.ts';
import { type Encryption, encryptionsToTry } from './server-tls.ts';
import { type Parameters, readServerUrl, serversOf } from './server-url.ts';

const CONNECT_SECONDS = 10;
const KEEPALIVE_SECONDS = 60;

function prepareStatements(client: Pick<postgres.Sql, 'unsafe'>): void {
  const { unsafe } = client;
  Object.assign(client, {
    unsafe: (query: string, parameters?: postgres.ParameterOrJSON<never>[]) =>
      unsafe(query, parameters, { prepare: true }),
  });
}

/** drizzle sends its queries unprepared, which costs each a second round trip and a new plan. */
function preparing(client: postgres.Sql): postgres.Sql {
  const { begin } = client;
  prepareStatements(client);
  return Object.assign(client, {
    begin: (work: (tx: postgres.TransactionSql) => unknown) =>
      begin((tx) => {
        prepareStatements(tx);
        return work(tx);
      }),
  });
}

/** The driver is never shown the URL, since it would send what it does not know to the server, as settings. */
function openPool(parameters: Parameters, ssl: Encryption, max: number, namePrefix = ''): postgres.Sql {
  const { user, password, passfile, options, keepalives, keepalives_idle: idle } = parameters;
  const { require_auth, channel_binding, target_session_attrs, sslnegotiation } = parameters;
  const servers = serversOf(parameters);
  const name = parameters.application_name ?? parameters.fallback_application_name ?? 'blunderdeck';
  // The driver's types allow only one host.
  const settings: object = {
    host: servers.map(({ address }) => address),
    port: servers.map(({ port }) => port),
    database: parameters.dbname,
    ...{ user, password, require_auth, channel_binding, target_session_attrs, sslnegotiation, ssl, max },
    connect_timeout: Math.max(0, Number(parameters.connect_timeout ?? CONNECT_SECONDS)),
    keep_alive: keepalives === '0' ? 0 : Number(idle) || KEEPALIVE_SECONDS,
    connection: { application_name: namePrefix + name, ...(options && { options }) },
    onnotice: () => {},
    backoff: () => 0.5,
  };
  const client = postgres(settings);
  if (passfile) Object.assign(client.options, { passfile });
  return client;
}

/** Whether the server or its certificate was the obstacle. A server that is down or starting says nothing of TLS. */
function mayWorkOtherwise(error: NodeJS.ErrnoException): boolean {
  if (error instanceof postgres.PostgresError) return error.code.startsWith('28');
  return !error.syscall && !/^(CONNECT|ECONN)/.test(error.code ?? '');
}

/** The first way that the server accepts. Every connection then goes that way. */
async function chooseEncryption(parameters: Parameters): Promise<Encryption> {
  const causes = new Set<string | undefined>();
  const overSocket = serversOf(parameters)[0]?.address.startsWith('/') ?? false;
  for (const ssl of encryptionsToTry(parameters, overSocket)) {
    let trial: postgres.Sql | undefined;
    try {
      trial = openPool(parameters, ssl, 1);
      await trial`select 1`;
      return ssl;
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      causes.add(error.message || error.code);
      if (!mayWorkOtherwise(error)) break;
    } finally {
      await trial?.end({ timeout: 0 });
    }
  }
  throw new Refusal('database-unreachable', `Cannot connect to DATABASE_URL: ${[...causes].join('; ')}.`);
}

export async function connectServer(url: string, environment: NodeJS.Dict<string> = {}): Promise<Connection> {
  const parameters = readServerUrl(url, environment);
  const ssl = await chooseEncryption(parameters);
  const client = preparing(openPool(parameters, ssl, 10));
  // By this name, a restore knows that a bot or a worker is connected.
  const jobClient = openPool(parameters, ssl, 5, 'pgboss:');
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    embedded: false,
    bossOptions: async () => ({ db: jobDatabase(jobClient) }),
    async migrate(migrationsFolder) {
      // Processes that start together take turns. The lock ends with this connection.
      const session = openPool(parameters, ssl, 1);
      try {
        await session`select pg_advisory_lock(hashtext('blunderdeck migrations'))`;
        await migrate(drizzle(session), { migrationsFolder });
      } finally {
        await session.end();
      }
    },
    listen: async (channel, heard) => (await client.listen(channel, heard)).unlisten,
    maintain: async () => {},
    async checkWrites() {
      // Hosted servers turn read-only when their disk fills.
      const [setting] = await client`show transaction_read_only`;
      if (setting?.transaction_read_only === 'on') throw new Error('the server is read-only');
    },
    close: async () => void (await Promise.all([client, jobClient].map((pool) => pool.end({ timeout: 2 })))),
  };
}
