// An install from a git URL gets only the sources, and npm cannot read a pnpm workspace, so pnpm builds it.
// Plain JavaScript, because it runs on whichever Node.js is installing.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { npm_config_user_agent: installer = '', ...inherited } = process.env;

if (installer.startsWith('pnpm/')) {
  // pnpm has put the workspace's own Node.js first on the path.
  execSync('node scripts/save-seed.ts', { stdio: 'inherit' });
} else if (!inherited.BLUNDERDECK_BUILDING) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // Where and what the outer install was told to install must not apply to the build's own tools.
  const outerOnly = /^(npm_config_(global|prefix|location|omit|include|only|production|dry_run)|node_env)$/i;
  const env = Object.fromEntries(Object.entries(inherited).filter(([name]) => !outerOnly.test(name)));
  // `pnpm run` alone would skip the install when this is itself inside one of pnpm's scripts.
  for (const command of ['install --frozen-lockfile', 'run build']) {
    execSync(`npx -y ${packageManager} ${command}`, {
      env: { ...env, BLUNDERDECK_BUILDING: '1', CI: '1' },
      stdio: 'inherit',
    });
  }
}
