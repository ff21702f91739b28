// Saves this version's data for the test that every later version must pass. Run it before each release.
import { cpSync } from 'node:fs';
import { startMachine } from '../apps/cli/src/testing/program.ts';
import { DUMP, spendFirstDay } from './first-day.ts';

const machine = await startMachine();
try {
  cpSync(await spendFirstDay(machine), DUMP);
  console.log(DUMP);
} finally {
  await machine.close();
}
