import { enableCompileCache } from 'node:module';
import { restartFrugally } from './frugal-restart.ts';

const SERVICES = ['start', 'worker', 'web'];

if (SERVICES.includes(process.argv[2] ?? '')) restartFrugally();
// From a checkout, this spares later runs the stripping of types, in all that is imported after it.
enableCompileCache();
await import('./commands.ts');
