import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Connection } from './connection.ts';

const OPTIONS = { onnotice: () => {}, connect_timeout: 10, backoff: () => 0.5 };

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

export function connectServer(url: string): Connection {
  const client = preparing(postgres(url, { ...OPTIONS, max: 10 }));
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    embedded: false,
    bossOptions: { connectionString: url, max: 5 },
    async migrate(migrationsFolder) {
      // Processes that start together take turns. The lock ends with this connection.
      const session = postgres(url, { ...OPTIONS, max: 1 });
      try {
        await session`select pg_advisory_lock(hashtext('blunderdeck migrations'))`;
        await migrate(drizzle(session), { migrationsFolder });
      } finally {
        await session.end();
      }
    },
    listen: async (channel, heard) => (await client.listen(channel, heard)).unlisten,
    close: () => client.end({ timeout: 2 }),
  };
}
