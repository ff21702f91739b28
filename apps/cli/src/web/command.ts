import { createInterface } from 'node:readline';
import { Refusal } from '@blunderdeck/chess';
import { closeCoach, createSignIn, keepHouse, startEngineWork, startSiteWork } from '@blunderdeck/coach';
import { loadClient, startWeb } from '@blunderdeck/web';
import open from 'open';
import { coachOptions } from '../coach-options.ts';
import { enginesFor } from '../engines.ts';
import { LOCAL_PLAYER, openLocalCoach } from '../local-player.ts';
import { runUntilStopped } from '../service/lifetime.ts';
import { LOOPBACK } from '../service/loopback.ts';
import type { Settings } from '../settings.ts';
import { print, say } from '../terminal/output.ts';

function portIn(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new Refusal('bad-port', '--port must be a whole number from 0 to 65535.');
}

export async function run(settings: Settings, options: { port?: string; open: boolean }): Promise<void> {
  const wantedPort = options.port === undefined ? settings.WEB_PORT : portIn(options.port);
  await runUntilStopped(coachOptions(settings, 'web').log, async (onStop) => {
    const engines = enginesFor(settings);
    onStop(() => engines.close());
    // While the database opens, a checkout builds the client and then the first engine loads. Both may not fit at once.
    const files = loadClient();
    const engineName = files.then(() => engines.name());
    for (const task of [files, engineName]) task.catch(() => {});
    const coach = await openLocalCoach(settings, 'web', { serves: true });
    onStop(() => closeCoach(coach));
    const { port, close } = await startWeb({ coach, host: LOOPBACK, port: wantedPort }, files);
    onStop(close);
    await engineName;
    await startEngineWork(coach, engines, Math.max(1, settings.ENGINE_COUNT));
    await startSiteWork(coach);
    onStop(keepHouse(coach, LOCAL_PLAYER));

    async function printAddress(): Promise<string> {
      const address = `http://${LOOPBACK}:${port}/#key=${await createSignIn(coach, LOCAL_PLAYER, '')}`;
      print(address);
      return address;
    }
    say(
      'Your board is at the address below, which signs you in once. Enter gives another, and Ctrl-C stops.',
    );
    const address = await printAddress();
    createInterface(process.stdin).on('line', printAddress);
    if (options.open)
      await open(address).catch(() => say('I could not open a browser. Open that address in one.'));
  });
}
