import type { Bot } from '@blunderdeck/bot';
import type { Coach } from '@blunderdeck/coach';
import type { Settings } from '../settings.ts';

/** Serves the board to the bot's players. Gives the function that stops it. */
type ServeBoard = (coach: Coach, bot: Bot) => Promise<() => Promise<void>>;

/** A checkout builds the client here, and an engine should not start until that has given its memory back. */
export async function loadBoard(settings: Settings): Promise<ServeBoard> {
  const {
    PUBLIC_URL: publicUrl,
    WEB_HOST: host,
    WEB_PORT: port,
    DISCORD_CLIENT_SECRET: clientSecret,
  } = settings;
  // A bot with no board never loads it.
  const { loadClient, startWeb } = await import('@blunderdeck/web');
  const files = loadClient();
  await files;
  return async (coach, { application, chat }) => {
    const activity = clientSecret
      ? { applicationId: application.id, clientSecret, apiUrl: settings.DISCORD_API_URL }
      : undefined;
    const { close } = await startWeb({ coach, chat, host, port, publicUrl, activity }, files);
    coach.log.info({ publicUrl, host, port }, 'serving the web board');
    return close;
  };
}
