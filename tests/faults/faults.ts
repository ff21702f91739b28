import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '../processes/program.ts';
import type { Fault } from '../stand-ins/discord/index.ts';
import type { DatabaseKind, Deployment } from './deployment.ts';

/** From 0 up to 1. */
export type Random = () => number;

const REST_FAULTS: Fault[] = [429, 500, 502, 503, 'lost-reply', 'lost-reply'];
const REST_FAULT_SHARE = 0.4;

async function restart(
  deployment: Deployment,
  program: Program,
  signal: 'SIGTERM' | 'SIGKILL',
): Promise<void> {
  deployment.orphans.push(...program.engines().map(({ pid }) => pid));
  const seconds = await program.end(signal);
  deployment.slowestStopSeconds = Math.max(deployment.slowestStopSeconds, seconds);
  await program.start();
}

/** Each breaks one part, and returns once that part is back. */
export const FAULTS = {
  'kill the bot': (deployment) => restart(deployment, deployment.bot, 'SIGKILL'),
  'fail Discord requests': async ({ discord }, random) => {
    discord.faults.decide = () =>
      random() < REST_FAULT_SHARE ? REST_FAULTS[Math.floor(random() * REST_FAULTS.length)] : undefined;
    await sleep(2000 + 4000 * random());
    discord.faults.decide = () => undefined;
  },
  'kill an engine': async ({ analyst }) => {
    for (const { pid } of analyst.engines()) process.kill(pid, 'SIGKILL');
  },
  'cut the gateway': async ({ discord }, random) => {
    discord.dropGateway({ resumable: random() < 0.5 });
    await discord.ready();
  },
  'stop the bot': (deployment) => restart(deployment, deployment.bot, 'SIGTERM'),
  'crash PostgreSQL': async ({ postgres }, random) => {
    await postgres?.crash();
    await sleep(3000 * random());
    await postgres?.start();
  },
  'kill the worker': (deployment) => restart(deployment, deployment.analyst, 'SIGKILL'),
  'stop the worker': (deployment) => restart(deployment, deployment.analyst, 'SIGTERM'),
} satisfies Record<string, (deployment: Deployment, random: Random) => Promise<void>>;

export type FaultName = keyof typeof FAULTS;

export function faultsOn(kind: DatabaseKind): FaultName[] {
  const names = Object.keys(FAULTS) as FaultName[];
  return kind === 'postgres' ? names : names.filter((name) => !/worker|PostgreSQL/.test(name));
}
