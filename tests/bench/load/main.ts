import { parseArgs } from 'node:util';
import { startPostgres } from '../../processes/postgres.ts';
import { onEmbedded, onPostgres } from './busy-bot.ts';
import { realPuzzles } from './seed.ts';
import { type Row, rowLine } from './table.ts';
import { memoryOverImports, twoWorkers } from './throughput.ts';

const PARTS = ['postgres', 'embedded', 'workers', 'memory'];

const { positionals } = parseArgs({ allowPositionals: true });
if (positionals.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: pnpm run bench:load [${PARTS.join('] [')}]`);
  process.exit(2);
}
const parts = new Set(positionals.length > 0 ? positionals : PARTS);

let missed = false;
function report(row: Row): void {
  missed ||= row.target?.met === false;
  console.log(rowLine(row));
}

const server = await startPostgres({ shared_buffers: '512MB', max_wal_size: '4GB' });
try {
  console.log('| While the engines are busy | Measured | Target |\n|-|-|-|');
  if (parts.has('postgres') || parts.has('embedded')) {
    const material = await realPuzzles();
    if (parts.has('postgres')) await onPostgres(server.url, material, report);
    if (parts.has('embedded')) await onEmbedded(material, report);
  }
  if (parts.has('workers')) report(await twoWorkers(server.url));
  if (parts.has('memory')) report(await memoryOverImports());
} finally {
  await server.remove();
}
process.exit(missed ? 1 : 0);
