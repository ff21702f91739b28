import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.ts';

// Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL.
const [command = '', ...args] = process.argv.slice(2);
const server = await startPostgres({ fsync: 'off', max_connections: '200' });
try {
  const child = spawn(command, args, {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: server.url },
  });
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await server.remove();
}
