import { hash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { type DatabaseKind, deploy } from './deployment.ts';
import { type FaultName, faultsOn, type Random } from './faults.ts';
import { planFault, playRound } from './round.ts';

const FAULTS_A_ROUND = 3;
const STOP_LIMIT_SECONDS = 10;

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '3' },
    first: { type: 'string', default: '0' },
    /** Rounds mostly wait, so several deployments can share a core. */
    lanes: { type: 'string', default: '1' },
    database: { type: 'string', multiple: true, default: ['embedded', 'postgres'] },
  },
});

function seeded(seed: string): Random {
  let draws = 0;
  return () => hash('sha256', `${seed}:${draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
}

const totals = { passed: 0, failed: 0, slowestStopSeconds: 0 };

async function runLane(kind: DatabaseKind, seeds: number[]): Promise<void> {
  let deployment = await deploy(kind);
  for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
    const random = seeded(`${kind}:${seed}`);
    // Consecutive seeds take the faults in turn, so that even a short run meets every one.
    const names = faultsOn(kind);
    const first = seed * FAULTS_A_ROUND;
    const plan = Array.from({ length: FAULTS_A_ROUND }, (_, index) =>
      planFault(names[(first + index) % names.length] as FaultName, random),
    );
    const title = `${kind} seed ${seed}: ${plan.map(({ name, stage, afterMs }) => `${name} (${stage} +${afterMs} ms)`).join(', ')}`;
    try {
      await playRound(deployment, seed, plan, random);
      totals.passed++;
      console.log(`ok ${title}`);
    } catch (error) {
      totals.failed++;
      const logs = [deployment.bot, deployment.worker].flatMap((program) => program?.log.slice(-8) ?? []);
      console.log(`FAILED ${title}`, error, `\n${logs.join('\n')}`);
      await deployment.close();
      deployment = await deploy(kind);
    }
    totals.slowestStopSeconds = Math.max(totals.slowestStopSeconds, deployment.slowestStopSeconds);
  }
  await deployment.close();
}

await Promise.all(
  (values.database as DatabaseKind[]).flatMap((kind) => {
    const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => Number(values.first) + index);
    return Array.from({ length: Number(values.lanes) }, () => runLane(kind, seeds));
  }),
);
console.log(
  `The slowest stop took ${totals.slowestStopSeconds.toFixed(1)} s; the limit is ${STOP_LIMIT_SECONDS}.`,
);
console.log(`faults: ${totals.passed} passed, ${totals.failed} failed`);
process.exit(totals.failed > 0 || totals.slowestStopSeconds > STOP_LIMIT_SECONDS ? 1 : 0);
