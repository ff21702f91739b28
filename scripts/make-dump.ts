// Saves this version's data for the test that every later version must pass. Run it before each release.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { startMachine } from '../apps/cli/src/testing/program.ts';
import manifest from '../package.json' with { type: 'json' };
import { spendFirstDay } from './first-day.ts';

const dump = join(import.meta.dirname, `../packages/coach/src/backup/dumps/${manifest.version}.jsonl.gz`);
const machine = await startMachine();
try {
  cpSync(await spendFirstDay(machine), dump);
  console.log(dump);
} finally {
  await machine.close();
}
