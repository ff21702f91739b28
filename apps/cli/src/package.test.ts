import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../../..');

test('the package installs the versions that the workspace is tested with', () => {
  const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');
  const catalog = read('pnpm-workspace.yaml').replaceAll('"', '').replace(/ #.*/g, '').split('\n');
  const installed = Object.entries(JSON.parse(read('package.json')).dependencies);
  expect(catalog).toEqual(
    expect.arrayContaining(installed.map(([name, version]) => `  ${name}: ${version}`)),
  );
});
