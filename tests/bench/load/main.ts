import { parseArgs } from 'node:util';
import { dataFolder } from '../../fit/data-sets.ts';
import { startPostgres } from '../../processes/postgres.ts';
import { onEmbedded, onPostgres } from './busy-bot.ts';
import { fullRoster } from './roster.ts';
import { type Material, realPuzzles } from './seed.ts';
import { type Row, rowLine } from './table.ts';
import { longestStretches, THREAD_CASES } from './thread/run.ts';
import { twoWorkers, WORKERS_GAMES } from './throughput.ts';
import { onTheBoard } from './web.ts';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string' },
    games: { type: 'string', default: `${WORKERS_GAMES}` },
    case: { type: 'string', multiple: true, default: THREAD_CASES },
    profile: { type: 'boolean', default: false },
  },
});

let missed = false;
function report(row: Row): void {
  missed ||= row.target?.met === false;
  console.log(rowLine(row));
}

async function withPostgres(work: (url: string) => Promise<void>): Promise<void> {
  const server = await startPostgres({ shared_buffers: '512MB', max_wal_size: '4GB' });
  await work(server.url).finally(() => server.remove());
}

let searched: Promise<Material> | undefined;
function material(): Promise<Material> {
  searched ??= realPuzzles();
  return searched;
}

const PARTS: Record<string, () => Promise<void>> = {
  postgres: () => withPostgres(async (url) => onPostgres(url, await material(), report)),
  embedded: async () => onEmbedded(await material(), report),
  workers: () => withPostgres((url) => twoWorkers(url, { folder, count: Number(values.games) }, report)),
  web: async () => onTheBoard(await material(), report),
  roster: async () => fullRoster(await material(), report),
  thread: () => longestStretches(values.case, values.profile, report),
};
const USAGE = `pnpm run bench:load [PART]... --data FOLDER [--games N] [--case NAME]... [--profile]
Parts: ${Object.keys(PARTS).join(', ')}. Only workers needs --data.
Cases of thread: ${THREAD_CASES.join(', ')}`;

const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
const isKnown =
  parts.every((part) => Object.hasOwn(PARTS, part)) &&
  values.case.every((name) => THREAD_CASES.includes(name));
if (!isKnown || !/^[1-9]\d{0,2}$/.test(values.games)) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}
const folder = parts.includes('workers') ? dataFolder(values.data, USAGE) : '';

for (const part of parts) {
  console.log(`\n| ${part} | Measured | Target |\n|-|-|-|`);
  const began = performance.now();
  // A long run should not lose its later parts to one that breaks.
  await PARTS[part]?.().catch((error) => {
    console.error(error);
    report({ what: part, measured: 'did not finish', target: { text: 'finishes', met: false } });
  });
  console.log(`\nIt took ${((performance.now() - began) / 1000).toFixed(0)} s.`);
}
process.exit(missed ? 1 : 0);
