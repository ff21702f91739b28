import { parseArgs } from 'node:util';
import { startPostgres } from '../../processes/postgres.ts';
import { onEmbedded, onPostgres } from './busy-bot.ts';
import { fullRoster } from './roster.ts';
import { realPuzzles } from './seed.ts';
import { type Row, rowLine } from './table.ts';
import { longestStretches, THREAD_CASES } from './thread/run.ts';
import { twoWorkers } from './throughput.ts';
import { onTheBoard } from './web.ts';

const PARTS = ['postgres', 'embedded', 'workers', 'web', 'roster', 'thread'];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { case: { type: 'string', multiple: true }, profile: { type: 'boolean' } },
});
const { case: cases = THREAD_CASES, profile = false } = values;
if (positionals.some((part) => !PARTS.includes(part)) || cases.some((name) => !THREAD_CASES.includes(name))) {
  console.error(`Usage: pnpm run bench:load [${PARTS.join('] [')} [--case NAME]... [--profile]]`);
  console.error(`Cases: ${THREAD_CASES.join(', ')}`);
  process.exit(2);
}
const parts = new Set(positionals.length > 0 ? positionals : PARTS);

let missed = false;
function report(row: Row): void {
  missed ||= row.target?.met === false;
  console.log(rowLine(row));
}

async function withPostgres(work: (url: string) => Promise<void>): Promise<void> {
  const server = await startPostgres({ shared_buffers: '512MB', max_wal_size: '4GB' });
  await work(server.url).finally(() => server.remove());
}

if ([...parts].some((part) => part !== 'thread')) {
  console.log('| While the engines are busy | Measured | Target |\n|-|-|-|');
}
if (parts.has('postgres') || parts.has('embedded')) {
  const material = await realPuzzles();
  if (parts.has('postgres')) await withPostgres((url) => onPostgres(url, material, report));
  if (parts.has('embedded')) await onEmbedded(material, report);
}
if (parts.has('workers')) await withPostgres(async (url) => report(await twoWorkers(url)));
if (parts.has('web')) await onTheBoard(await realPuzzles(), report);
if (parts.has('roster')) await fullRoster(await realPuzzles(), report);
if (parts.has('thread')) {
  console.log("\n| Case | The thread's longest stretch of CPU | Target |\n|-|-|-|");
  await longestStretches(cases, profile, report);
}
process.exit(missed ? 1 : 0);
