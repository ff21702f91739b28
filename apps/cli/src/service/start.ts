import { startBot } from '@blunderdeck/bot';
import { Refusal } from '@blunderdeck/chess';
import { catchUpWithTime, startClock, startDailyBackups, startSiteWork } from '@blunderdeck/coach';
import { coachOptions } from '../coach-options.ts';
import type { Settings } from '../settings.ts';
import { print, say } from '../terminal/output.ts';
import { harmless } from '../terminal/text.ts';
import { loadBoard } from '../web/with-bot.ts';
import { serveControl } from './control.ts';
import { startCore } from './core.ts';
import { checkToken, missingIntentAdvice } from './discord-advice.ts';
import { runUntilStopped } from './lifetime.ts';
import { Monitor } from './monitor.ts';

export async function run(settings: Settings): Promise<void> {
  const { DATABASE_URL, DATA_DIR, DISCORD_API_URL: apiUrl } = settings;
  if (settings.ENGINE_COUNT === 0 && !DATABASE_URL) {
    throw new Refusal(
      'no-engines',
      'ENGINE_COUNT=0 needs DATABASE_URL and a `blunderdeck worker`, or no game would ever be analysed.',
    );
  }
  const { token } = await checkToken(settings);
  const options = coachOptions(settings, 'start');
  await runUntilStopped(options.log, async (onStop) => {
    const monitor = new Monitor();
    monitor.isConnected = () => false;
    const serveBoard = settings.PUBLIC_URL ? await loadBoard(settings) : undefined;
    const coach = await startCore(settings, options, monitor, onStop);
    if (!DATABASE_URL) {
      onStop(await serveControl(coach, monitor, DATA_DIR));
      onStop(startDailyBackups(coach, DATA_DIR));
    }
    await catchUpWithTime(coach);
    await startSiteWork(coach);
    const { PUBLIC_URL: publicUrl, DISCORD_CLIENT_SECRET: clientSecret } = settings;
    const web = publicUrl ? { publicUrl, hasClientSecret: clientSecret !== undefined } : undefined;
    const bot = await startBot({ coach, token, apiUrl, web });
    onStop(() => bot.stop());
    if (serveBoard) onStop(await serveBoard(coach, bot));
    monitor.isConnected = () => bot.isConnected();
    await startClock(coach, () => bot.isConnected());

    const { application } = bot;
    if (!application.readsMessages) say(missingIntentAdvice(application));
    print(`${harmless(application.name)} is connected. Invite it to a server:\n${application.inviteUrl}`);
    throw await bot.lost;
  });
}
