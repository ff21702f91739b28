// Saves the empty database that a first start unpacks, unless today's is there already.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { makeSeed, seedPath } from '../packages/db/src/connection/cluster.ts';

const path = seedPath();
if (!existsSync(path)) {
  const seed = await makeSeed();
  rmSync(dirname(path), { recursive: true, force: true });
  mkdirSync(dirname(path));
  writeFileSync(`${path}.new`, seed, { flush: true });
  renameSync(`${path}.new`, path);
}
