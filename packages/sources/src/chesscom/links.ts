import type { ChesscomGameType, Link } from '../link.ts';
import { accountNames } from '../usernames.ts';

const TYPE = '(?<type>live|daily|computer)';
const ID = '(?<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\\d{1,15})(?![a-z0-9])';
const LOCALE = /^\/[a-z]{2}(?:[-_][a-z]{2})?(?=\/)/;
const SHAPES: [string, ChesscomGameType?][] = [
  [`(?:/analysis|/share)?/game(?:/${TYPE})?(?:/default)?/${ID}`],
  [`/${TYPE}/game/${ID}`],
  [`/livechess/game(?:\\.html)?\\?(?:.*&)?id=${ID}`, 'live'],
  [`/live/?#g=${ID}`, 'live'],
  [`/echess/game(?:\\.html)?\\?(?:.*&)?id=${ID}`, 'daily'],
];
const GAME_PATHS = SHAPES.map(([shape, type]) => ({ pattern: new RegExp(`^${shape}`), type }));
const WITHOUT_LOOKUP = /^\/(?:events\/.|a\/.|analysis\/(?:game|library|collection)\/.)/;
const VERSUS = /(?<![\w-])([\w-]{3,30})(?: \(\d{1,4}\))?\*{0,2} vs\.? \*{0,2}([\w-]{3,30})/gi;

export const HOW_TO_SEND_PGN = 'Open the game, choose Share, then PGN, and send that instead.';

/** `before` and `after` are the words on each side, where the app's share text names the players. */
export function chesscomLink(address: string, before: string, after: string): Link {
  const path = address.toLowerCase().replace(LOCALE, '');
  for (const { pattern, type: impliedType } of GAME_PATHS) {
    const groups = pattern.exec(path)?.groups;
    if (!groups?.id) continue;
    const type = (groups.type as ChesscomGameType | undefined) ?? impliedType;
    const inLink = /[?&]username=([\w-]+)/.exec(path)?.slice(1) ?? [];
    const versus = [...before.matchAll(VERSUS)].at(-1) ?? [...after.matchAll(VERSUS)][0];
    const usernames = accountNames([...inLink, ...(versus?.slice(1) ?? [])]);
    return { site: 'chesscom', kind: 'game', ...(type && { type }), id: groups.id, usernames };
  }
  if (WITHOUT_LOOKUP.test(path)) {
    const explanation = `Chess.com gives no way to fetch the game behind that link. ${HOW_TO_SEND_PGN}`;
    return { site: 'chesscom', kind: 'needs-pgn', explanation };
  }
  const explanation = 'That Chess.com page is not a game. Open the game and send its link, or send its PGN.';
  return { site: 'chesscom', kind: 'not-a-game', explanation };
}

export function chesscomGameUrl(type: ChesscomGameType, id: string): string {
  return `https://www.chess.com/game/${type}/${id}`;
}
