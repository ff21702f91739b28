import { execFile } from 'node:child_process';
import { chownSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createJobQueue, deliveries, openDatabase } from '@blunderdeck/db';
import { scratchDatabase } from '@blunderdeck/db/testing';
import postgres from 'postgres';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeCertificate } from './certificates.ts';
import { binaries, type Postgres, SERVER_USER, startPostgres } from './postgres.ts';

const HOW = "select case when ssl then 'tls' else 'plain' end as how from pg_stat_ssl";
const ACCESS = `
  host all postgres all trust
  local all all trust
  host all anyhow all trust
  hostssl all tls_only all trust
  hostnossl all plain_only all trust
  hostssl all holder all cert
  host all secret all scram-sha-256`;

describe.runIf(process.env.TEST_DATABASE_URL)('DATABASE_URL means what it means to psql', () => {
  let folder: string;
  let server: Postgres;
  let admin: postgres.Sql;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'blunderdeck-tls-'));
    makeCertificate(folder, 'ca', 'Our authority');
    makeCertificate(folder, 'other', 'Another authority');
    makeCertificate(folder, 'server', 'localhost', 'ca');
    makeCertificate(folder, 'holder', 'holder', 'ca');
    writeFileSync(join(folder, 'hba.conf'), ACCESS);
    writeFileSync(join(folder, 'passwords'), '*:*:*:secret:a+b@c\n', { mode: 0o600 });
    for (const name of SERVER_USER ? ['.', ...readdirSync(folder).filter((each) => /server/.test(each))] : [])
      chownSync(join(folder, name), SERVER_USER.uid, SERVER_USER.gid);
    server = await startPostgres({
      ssl: 'on',
      ssl_ca_file: join(folder, 'ca.crt'),
      ssl_cert_file: join(folder, 'server.crt'),
      ssl_key_file: join(folder, 'server.key'),
      hba_file: join(folder, 'hba.conf'),
      unix_socket_directories: folder,
      fsync: 'off',
    });
    admin = postgres(server.url, { max: 1 });
    for (const user of ['anyhow', 'tls_only', 'plain_only', 'holder', 'secret'])
      await admin.unsafe(`create user ${user} superuser password 'a+b@c'`);
    vi.stubEnv('HOME', folder);
  });

  afterAll(async () => {
    vi.unstubAllEnvs();
    await admin.end();
    await server.remove();
    rmSync(folder, { recursive: true });
  });

  function urlOf(place: string, query: string): string {
    const { port } = new URL(server.url);
    return `postgres://${place}:${port}/postgres?${query.replaceAll('$', folder)}`.replace(/\?$/, '');
  }

  async function psqlConnects(url: string, environment = {}): Promise<string> {
    const args = ['-wXAtc', `${HOW} where pid = pg_backend_pid()`, url];
    const run = promisify(execFile)(join(binaries(), 'psql'), args, {
      env: { HOME: folder, ...environment },
    });
    return run.then(({ stdout }) => stdout.trim()).catch(() => 'refused');
  }

  /** Works the migrations, a query, a listener and the job queue, then asks the server how they all came. */
  async function weConnect(url: string, environment = {}): Promise<string> {
    const database = await openDatabase({ url, environment, dataDir: '', purpose: 'a test' }).catch(
      (error) => {
        expect(error.message).toMatch(/DATABASE_URL/);
      },
    );
    if (!database) return 'refused';
    const errors = [];
    const jobs = createJobQueue(database, ['one'], (error) => errors.push(error));
    await jobs.start();
    await database.listen(deliveries.CHANNEL, () => {});
    const ways = await admin.unsafe(`${HOW} join pg_stat_activity using (pid) where usename <> 'postgres'`);
    await jobs.stop().finally(database.close);
    await expect.poll(() => admin`select from pg_stat_activity where usename <> 'postgres'`).toHaveLength(0);
    expect(errors).toEqual([]);
    expect(ways.length).toBeGreaterThan(3);
    return [...new Set(ways.map(({ how }) => how))].join();
  }

  async function expectBoth(outcome: string, url: string, environment = {}): Promise<void> {
    const ours = await weConnect(url, environment);
    expect({ ours, psql: await psqlConnects(url, environment) }).toEqual({ ours: outcome, psql: outcome });
  }

  test.each([
    ['anyhow@localhost', '', 'tls'],
    ['plain_only@localhost', '', 'plain'],
    ['anyhow@localhost', 'sslmode=disable', 'plain'],
    ['tls_only@localhost', 'sslmode=disable', 'refused'],
    ['anyhow@localhost', 'sslmode=allow', 'plain'],
    ['tls_only@localhost', 'sslmode=allow', 'tls'],
    ['anyhow@localhost', 'sslmode=prefer&sslrootcert=$/other.crt', 'plain'],
    ['anyhow@localhost', 'sslmode=require', 'tls'],
    ['plain_only@localhost', 'ssl=true', 'refused'],
    ['anyhow@localhost', 'sslmode=require&sslrootcert=$/other.crt', 'refused'],
    ['anyhow@localhost', 'sslmode=require&sslrootcert=$/missing.crt', 'tls'],
    ['anyhow@localhost', 'sslmode=verify-ca', 'refused'],
    ['anyhow@127.0.0.1', 'sslmode=verify-ca&sslrootcert=$/ca.crt', 'tls'],
    ['anyhow@localhost', 'sslmode=verify-ca&sslrootcert=$/other.crt', 'refused'],
    ['anyhow@localhost', 'sslmode=verify-full&sslrootcert=$/ca.crt', 'tls'],
    ['anyhow@127.0.0.1', 'sslmode=verify-full&sslrootcert=$/ca.crt', 'refused'],
    ['anyhow@localhost', 'sslmode=verify-full&sslrootcert=$/ca.crt&hostaddr=127.0.0.1', 'tls'],
    ['anyhow@localhost', 'sslmode=verify-full&sslrootcert=system', 'refused'],
    ['anyhow@localhost', 'sslmode=yes', 'refused'],
    ['holder@localhost', 'sslcert=$/holder.crt&sslkey=$/holder.key', 'tls'],
    ['holder@localhost', 'sslmode=require', 'refused'],
    ['secret:a+b%40c@localhost', 'channel_binding=require', 'tls'],
    ['localhost', 'user=secret&password=a+b%40c', 'tls'],
    ['secret@localhost', 'passfile=$/passwords', 'tls'],
    ['secret:wrong@localhost', '', 'refused'],
    ['anyhow@', 'host=$&sslmode=require', 'plain'],
    [
      'anyhow@localhost',
      'connect_timeout=5&keepalives=1&keepalives_count=3&gssencmode=disable&sslcompression=0',
      'tls',
    ],
    [
      'anyhow@localhost',
      'application_name=deck&options=-c%20work_mem%3D8MB&target_session_attrs=read-write',
      'tls',
    ],
    ['anyhow@localhost', 'sslmod=require', 'refused'],
  ])('%s with "%s" is %s', (place, query, outcome) => expectBoth(outcome, urlOf(place, query)));

  test('a server without TLS is used by default, and refused by require', async () => {
    const { url, remove } = await scratchDatabase();
    onTestFinished(remove);
    const open = (query) => openDatabase({ url: `${url}?${query}`, dataDir: '', purpose: 'a test' });
    await (await open(`sslrootcert=${folder}/ca.crt`)).close();
    await expect(open('sslmode=require')).rejects.toThrow('does not support SSL');
  });

  test('a server that has turned read-only says so', async () => {
    const database = await openDatabase({
      url: urlOf('anyhow@localhost', ''),
      dataDir: '',
      purpose: 'a test',
    });
    onTestFinished(database.close);
    await database.checkWrites();
    const readOnly = (value) =>
      admin
        .unsafe(`alter system set default_transaction_read_only = ${value}`)
        .then(() => admin`select pg_reload_conf()`);
    await readOnly('on');
    await expect.poll(() => database.checkWrites().catch(String)).toMatch('read-only');
    await readOnly('off');
    await expect.poll(() => database.checkWrites().catch(String)).toBeUndefined();
  });

  test('the environment and the usual root certificate fill in what the URL leaves out', async () => {
    await expectBoth('plain', urlOf('anyhow@localhost', ''), { PGSSLMODE: 'disable' });
    await expectBoth('tls', urlOf('anyhow@localhost', 'sslmode=require'), { PGSSLMODE: 'disable' });
    mkdirSync(join(folder, '.postgresql'));
    onTestFinished(() => rmSync(join(folder, '.postgresql'), { recursive: true }));
    copyFileSync(join(folder, 'ca.crt'), join(folder, '.postgresql/root.crt'));
    await expectBoth('tls', urlOf('anyhow@localhost', 'sslmode=verify-full'));
  });
});
