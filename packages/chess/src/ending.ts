import { type Ending, fenAfter, type Game, type GameResult } from './game.ts';
import { positionKey } from './position.ts';
import { type Position, positionOf } from './rules.ts';

export const FIFTY_MOVES_PLIES = 100;
const MAX_WORDS_LENGTH = 200;
const DRAWS: readonly Ending[] = ['repetition', 'fifty-moves', 'material', 'agreement'];

/** The first that fits counts: a flag that falls against a bare king is a timeout. */
const PHRASES: [Ending, RegExp][] = [
  [
    'timeout',
    /\b(?:(?:on|by|out of) time\b(?! (?:trouble|pressure))|time ?(?:forfeit|out)|flag fell|flagged)|^time$/,
  ],
  ['abandoned', /\b(?:abandon(?:ed|ment)|left the game|disconnect)/],
  ['resignation', /\bresign(?:s|ed|ation)\b|\b(?:aufgegeben|gibt auf)\b/],
  ['repetition', /\b(?:repetition|threefold|3-fold)\b/],
  ['fifty-moves', /\b(?:50|fifty|75)[ -]?moves?\b/],
  ['material', /\b(?:insufficient|mating) material\b/],
  ['agreement', /\bagree(?:d|ment)\b/],
];

/** How the game ended. The board's word is final, and a stated ending counts only if it fits the result. */
export function endingOf(game: Game): Ending | 'unknown' {
  const fen = fenAfter(game, game.moves.length);
  const position = positionOf(fen);
  const forced = forcedEnding(position);
  if (forced || game.result === '*') return forced ?? 'unknown';

  const isDraw = game.result === '1/2-1/2';
  const stated = game.ending && fits(game.ending, isDraw) ? game.ending : undefined;
  if (!isDraw || (stated && stated !== 'agreement')) return stated ?? 'unknown';
  const key = positionKey(fen);
  const fens = [game.startFen, ...game.moves.map((move) => move.fen)];
  if (fens.filter((each) => positionKey(each) === key).length >= 3) return 'repetition';
  return position.halfmoves >= FIFTY_MOVES_PLIES ? 'fifty-moves' : (stated ?? 'unknown');
}

/** An ending that nobody has to claim. */
export function forcedEnding(position: Position): Ending | undefined {
  if (position.isCheckmate()) return 'checkmate';
  if (position.isStalemate()) return 'stalemate';
  return position.isInsufficientMaterial() ? 'material' : undefined;
}

/** From a Termination tag or a last comment, such as "Ann won on time" or "Black resigns." */
export function endingInWords(text: string, result?: GameResult): Ending | undefined {
  // What comes before "won" is a player's name, which may be any word.
  const words = text
    .slice(-MAX_WORDS_LENGTH)
    .toLowerCase()
    .trim()
    .replace(/^.* won /, '');
  // Lichess's word for all that is neither the clock nor a walk-out. The board tells the rest apart.
  if (words === 'normal') return result === '1/2-1/2' ? 'agreement' : 'resignation';
  return PHRASES.find(([, phrase]) => phrase.test(words))?.[0];
}

function fits(ending: Ending, isDraw: boolean): boolean {
  if (ending === 'timeout' || ending === 'abandoned') return true;
  return isDraw ? DRAWS.includes(ending) : ending === 'resignation';
}
