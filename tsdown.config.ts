import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { buildClient } from './apps/web/src/server/client-files.ts';

// Everything is bundled except the root's `dependencies`, which hold native code or files read at run time.
// After adding a library, run `pnpm run package` and `pnpm run check:install`.
export default defineConfig({
  entry: {
    main: 'apps/cli/src/main.ts',
    'bundled-stockfish': 'packages/engine/src/uci/bundled-stockfish.mjs',
  },
  // Two folders below the migrations and the seed, as the code that reads them is in a checkout.
  outDir: 'dist/lib/js',
  copy: { from: ['packages/db/migrations', 'packages/db/seed'], to: 'dist' },
  clean: ['dist'],
  target: 'node24',
  shims: true,
  dts: false,
  report: false,
  // discord.js tries zlib-sync and does without it, and has an `eval` for a sharding manager that is not used.
  deps: { onlyBundle: false, neverBundle: ['zlib-sync'] },
  checks: { eval: false },
  hooks: {
    'build:prepare': () =>
      void execFileSync(process.execPath, ['scripts/save-seed.ts'], { stdio: 'inherit' }),
    'build:done': () => buildClient(resolve('dist/web')),
  },
  plugins: [license({ thirdParty: { output: { file: 'dist/THIRD-PARTY-LICENSES.txt' } } })],
});
