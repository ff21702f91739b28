import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadSettings } from './settings.ts';

const started = process.cwd();
let folder: string;
beforeEach(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'blunderdeck-settings-')));
  process.chdir(folder);
});
afterEach(() => {
  vi.unstubAllGlobals();
  process.chdir(started);
  rmSync(folder, { recursive: true });
});

function settingsWith(env: NodeJS.ProcessEnv) {
  vi.stubGlobal('process', Object.create(process, { env: { value: env } }));
  return loadSettings();
}

test.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', (text: string) => Buffer.from(`\ufeff${text}`)],
  ["PowerShell's UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('reads a .env saved as %s', (_, encode) => {
  writeFileSync(
    '.env',
    encode('DISCORD_TOKEN="Bot abc.def" \r\nDATA_DIR=~/deck\r\nCHESSCOM_CALLBACK=on\r\nDATABASE_URL=\r\n'),
  );
  const settings = settingsWith({});
  expect(settings).toMatchObject({
    DISCORD_TOKEN: 'abc.def',
    DATA_DIR: join(homedir(), 'deck'),
    CHESSCOM_CALLBACK: true,
  });
  expect(settings.DATABASE_URL).toBeUndefined();
});

test('the environment wins over .env, and an empty value unsets', () => {
  writeFileSync('.env', 'ENGINE_COUNT=3\nHEALTH_PORT=9000\nLOG_LEVEL=DEBUG');
  const settings = settingsWith({ ENGINE_COUNT: '0', HEALTH_PORT: '' });
  expect(settings).toMatchObject({ ENGINE_COUNT: 0, LOG_LEVEL: 'debug', CHESSCOM_CALLBACK: false });
  expect(settings.HEALTH_PORT).toBeUndefined();
});

test('a limit on memory lowers the number of engines, down to one', () => {
  const limit = vi.spyOn(process, 'constrainedMemory');
  const enginesIn = (megabytes: number) => {
    limit.mockReturnValue(megabytes * 2 ** 20);
    return settingsWith({}).ENGINE_COUNT;
  };
  expect([512, 1024, 1200].map(enginesIn)).toEqual([1, 1, 1]);
  expect(enginesIn(1500)).toBe(Math.min(2, availableParallelism()));
  limit.mockRestore();
});

test('the example file changes nothing', () => {
  const defaults = settingsWith({});
  copyFileSync(join(import.meta.dirname, '../../../.env.example'), '.env');
  expect(settingsWith({})).toEqual(defaults);
});

test('under `pnpm run blunderdeck`, and no other script, paths start where the user typed', () => {
  mkdirSync('typed');
  writeFileSync('typed/.env', 'DATA_DIR=data');
  const INIT_CWD = join(folder, 'typed');
  expect(settingsWith({ INIT_CWD, npm_lifecycle_event: 'other' }).DATA_DIR).not.toContain(folder);
  expect(settingsWith({ INIT_CWD, npm_lifecycle_event: 'blunderdeck' }).DATA_DIR).toBe(
    join(INIT_CWD, 'data'),
  );
});

test('names every bad setting at once, and quotes none', () => {
  const bad = {
    DATABASE_URL: 'postgres://me:hunter/2@db/deck',
    ENGINE_COUNT: '1.5',
    DISCORD_TOKEN: 'hunter\n2',
    CHESSCOM_CALLBACK: 'hunter',
    LICHESS_URL: 'hunter.example',
    HEALTH_PORT: '70000',
  };
  for (const name of Object.keys(bad)) expect(() => settingsWith(bad)).toThrow(`${name} must`);
  expect(() => settingsWith(bad)).not.toThrow('hunter');
});

test.each([
  'postgresql://me:p%40ss@[::1]:5433/deck?sslmode=require',
  'postgres://db/deck',
  'postgres://me@/deck?host=/run/postgresql',
  'postgres://one:5432,two:5433/deck',
])('accepts %s', (url) => {
  expect(settingsWith({ DATABASE_URL: url }).DATABASE_URL).toBe(url);
});

test('PUBLIC_URL is an HTTPS origin, or plain HTTP only on this machine', () => {
  for (const [typed, origin] of [
    ['https://Chess.Example.org/', 'https://chess.example.org'],
    ['http://localhost:8960', 'http://localhost:8960'],
  ])
    expect(settingsWith({ PUBLIC_URL: typed }).PUBLIC_URL).toBe(origin);
  for (const PUBLIC_URL of [
    'chess.example.org',
    'http://chess.example.org',
    'https://example.org/chess',
    'https://a:b@example.org',
  ])
    expect(() => settingsWith({ PUBLIC_URL })).toThrow('PUBLIC_URL must look like https://');
});
