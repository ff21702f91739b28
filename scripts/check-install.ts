// Installs the program in an empty folder and uses it: `pnpm run check:install [tarball or git URL]`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startMachine } from '../apps/cli/src/testing/program.ts';
import manifest from '../package.json' with { type: 'json' };
import { spendFirstDay } from './first-day.ts';

const [typed = join(import.meta.dirname, `../blunderdeck-${manifest.version}.tgz`)] = process.argv.slice(2);
const { INIT_CWD: typedIn = process.cwd() } = process.env;
const path = resolve(typedIn, typed);
const source = existsSync(path) ? path : typed;
const folder = mkdtempSync(join(tmpdir(), 'blunderdeck-install-'));
const machine = await startMachine({}, [join(folder, 'node_modules/.bin/blunderdeck')]);
try {
  writeFileSync(join(folder, 'package.json'), '{}');
  // npm would pass on pnpm's name as the installer's, and `prepare` would then not build.
  const env = { ...process.env, npm_config_user_agent: undefined };
  execFileSync('npm', ['install', source], { cwd: folder, env, stdio: 'inherit' });
  await spendFirstDay(machine);
  console.log(`Installed from ${typed}, it reviews a game, keeps cards, runs the bot and backs up.`);
} finally {
  await machine.close();
  rmSync(folder, { recursive: true });
}
