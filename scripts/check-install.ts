// Installs the program in an empty folder and uses it: `pnpm run check:install [tarball or git URL]`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startMachine } from '../apps/cli/src/testing/program.ts';
import manifest from '../package.json' with { type: 'json' };
import { spendFirstDay } from './first-day.ts';

const [typed = join(import.meta.dirname, `../blunderdeck-${manifest.version}.tgz`)] = process.argv.slice(2);
const { INIT_CWD: typedIn = process.cwd() } = process.env;
const path = resolve(typedIn, typed);
const source = existsSync(path) ? path : typed;
const prefix = mkdtempSync(join(tmpdir(), 'blunderdeck-install-'));
// As from a user's shell: the settings of the pnpm that runs this script must not reach npm.
const env = { ...process.env, npm_config_user_agent: undefined };
const machine = await startMachine({}, [join(prefix, 'bin/blunderdeck')]);
try {
  execFileSync('npm', ['install', '--global', '--install-links', '--prefix', prefix, source], {
    cwd: prefix,
    env,
    stdio: 'inherit',
  });
  await spendFirstDay(machine);
  console.log(`Installed from ${typed}, it reviews a game, keeps cards, runs the bot and backs up.`);
} finally {
  await machine.close();
  rmSync(prefix, { recursive: true });
}
