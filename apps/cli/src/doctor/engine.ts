import { START_FEN } from '@blunderdeck/chess';
import { counted } from '@blunderdeck/present';
import { enginesFor } from '../engines.ts';
import { ENGINE_MB, enginesThatFit, type Settings } from '../settings.ts';
import type { Finding } from './finding.ts';

const subject = 'Engine';
const TRIAL = { startFen: START_FEN, moves: [], nodes: 50_000 };

function warnings({ ENGINE_COUNT, STOCKFISH_PATH, SYZYGY_PATH }: Settings): Finding[] {
  const texts = [
    ENGINE_COUNT > enginesThatFit() &&
      `There is memory for about ${counted(enginesThatFit(), 'engine')}. Lower ENGINE_COUNT to that.`,
    SYZYGY_PATH &&
      !STOCKFISH_PATH &&
      'The bundled engine cannot read SYZYGY_PATH. Set STOCKFISH_PATH to a native Stockfish.',
  ];
  return texts.flatMap((text) => (text ? { subject, state: 'warning', text } : []));
}

export async function checkEngine(settings: Settings): Promise<Finding[]> {
  if (settings.ENGINE_COUNT === 0) {
    return settings.DATABASE_URL
      ? [{ subject, state: 'ok', text: 'None here, so reviews wait for a `blunderdeck worker`.' }]
      : [{ subject, state: 'fault', text: 'ENGINE_COUNT=0 needs DATABASE_URL and a worker. Unset it.' }];
  }
  // Beside a running bot on a small machine, one more engine could get the bot killed.
  if (!settings.STOCKFISH_PATH && process.availableMemory() < ENGINE_MB * 2 ** 20) {
    const text = `Not tried, since under ${ENGINE_MB} MB of memory is free. If the bot is running, stop it and try again.`;
    return [{ subject, state: 'warning', text }, ...warnings(settings)];
  }
  const engines = enginesFor(settings);
  try {
    const name = await engines.name();
    const started = performance.now();
    const { nodes } = await engines.session((engine) => engine.search(TRIAL));
    const speed = counted(1000 * Math.round(nodes / (performance.now() - started)), 'node');
    const text = `${name}, at about ${speed} a second. ENGINE_COUNT is ${settings.ENGINE_COUNT}.`;
    return [{ subject, state: 'ok', text }, ...warnings(settings)];
  } finally {
    await engines.close();
  }
}
