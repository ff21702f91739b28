import { type ChesscomStandIn, startChesscom } from '../stand-ins/chesscom.ts';
import { type Discord, startDiscord } from '../stand-ins/discord/index.ts';
import { type LichessStandIn, startLichess } from '../stand-ins/lichess.ts';

export interface Services {
  discord: Discord;
  lichess: LichessStandIn;
  chesscom: ChesscomStandIn;
  /** Points a real process at the stand-ins, so that it reaches nothing else. */
  settings: Record<string, string>;
  close(): Promise<void>;
}

export async function startServices(options: Parameters<typeof startDiscord>[0]): Promise<Services> {
  const [discord, lichess, chesscom] = await Promise.all([
    startDiscord(options),
    startLichess(),
    startChesscom(),
  ]);
  return {
    discord,
    lichess,
    chesscom,
    settings: {
      DISCORD_API_URL: discord.apiUrl,
      LICHESS_URL: lichess.urls.lichess,
      TABLEBASE_URL: lichess.urls.tablebase,
      EXPLORER_URL: lichess.urls.explorer,
      CHESSCOM_API_URL: chesscom.urls.chesscomApi,
      CHESSCOM_WEB_URL: chesscom.urls.chesscomWeb,
    },
    close: async () => void (await Promise.all([discord.close(), lichess.close(), chesscom.close()])),
  };
}
