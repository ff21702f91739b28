import { enableCompileCache } from 'node:module';
import { restartFrugally } from './frugal-restart.ts';

/** In MB. Less is slower. `backup` and `doctor` run beside a bot, in the memory that it leaves. */
const SEMI_SPACE: Record<string, number> = { start: 16, worker: 16, web: 16, backup: 2, doctor: 2 };

const semiSpace = new Map(Object.entries(SEMI_SPACE)).get(process.argv[2] ?? '');
if (semiSpace) restartFrugally(semiSpace);
// From a checkout, this spares later runs the stripping of types, in all that is imported after it.
enableCompileCache();
await import('./commands.ts');
