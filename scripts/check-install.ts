// Installs the program in an empty folder and uses it: `pnpm run check:install [tarballs or git URLs]`.
// By default, from the tarball that `pnpm run package` wrote, and then from this repository's last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { type Machine, startMachine } from '../apps/cli/src/testing/program.ts';
import manifest from '../package.json' with { type: 'json' };
import { spendFirstDay } from './first-day.ts';

const ROOT = join(import.meta.dirname, '..');

function ownSources(): string[] {
  const tarball = join(ROOT, `blunderdeck-${manifest.version}.tgz`);
  assert.ok(existsSync(tarball), `There is no ${tarball}. Run \`pnpm run package\` first.`);
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim();
  return [tarball, `git+${pathToFileURL(ROOT)}#${commit}`];
}

/** Loads every script and style that the page names, signs in by the printed address, and lists the kept game. */
async function openTheBoard(machine: Machine): Promise<void> {
  const web = machine.start(['web', '--no-open', '--port', '0']);
  const [address] = await once(createInterface(web.child.stdout), 'line', {
    signal: AbortSignal.timeout(60_000),
  });
  async function load(path: string, request?: RequestInit): Promise<string> {
    const reply = await fetch(new URL(path, address), request);
    assert.equal(reply.status, 200, path);
    return reply.text();
  }

  const assets = (await load('/')).match(/\/assets\/[^"]+/g) ?? [];
  assert.ok(assets.some((asset) => asset.endsWith('.js')));
  for (const asset of assets) assert.ok(await load(asset), asset);

  assert.equal((await fetch(new URL('/api/games', address))).status, 401);
  const { session } = JSON.parse(
    await load('/api/sign-in', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ secret: address.split('#key=')[1] }),
    }),
  );
  const games = await load('/api/games', { headers: { Authorization: `Bearer ${session}` } });
  assert.match(games, /"Bob"/);

  const { code, stderr } = await web.stop();
  assert.equal(code, 0, stderr);
}

async function check(source: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'blunderdeck-install-'));
  const machine = await startMachine({}, [join(folder, 'node_modules/.bin/blunderdeck')]);
  try {
    writeFileSync(join(folder, 'package.json'), '{}');
    // npm would pass on pnpm's name as the installer's, and `prepare` would then not build.
    const env = { ...process.env, npm_config_user_agent: undefined };
    execFileSync('npm', ['install', source], { cwd: folder, env, stdio: 'inherit' });
    await spendFirstDay(machine);
    await openTheBoard(machine);
  } finally {
    await machine.close();
    rmSync(folder, { recursive: true });
  }
  console.log(
    `Installed from ${source}, it reviews a game, keeps cards, runs the bot, backs up and serves the board.`,
  );
}

const { INIT_CWD: typedIn = process.cwd() } = process.env;
const typed = process.argv
  .slice(2)
  .map((source) => (existsSync(resolve(typedIn, source)) ? resolve(typedIn, source) : source));
for (const source of typed.length > 0 ? typed : ownSources()) await check(source);
