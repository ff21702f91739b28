import type { Color } from '@blunderdeck/chess';
import type { Blow, PlacedPiece, Shown, Spoils } from '@blunderdeck/engine/terms';
import type { Telling } from '../telling.ts';
import { possessive } from './sides.ts';

type Role = PlacedPiece['role'];

/** More moves than this are no help to a beginner on a phone. */
const QUOTED_PLIES = 5;
/** A line that nets less than this has not kept a new queen. */
const QUEENING_PAWNS = 7;
const NUMBERS = ['a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const list = new Intl.ListFormat('en-GB');

export function whose(color: Color, telling: Telling): string {
  return color === telling.viewer || color === telling.mover ? possessive(color, telling) : 'the';
}

export function named({ role, square }: PlacedPiece, owner: string): string {
  const unique = role === 'king' || (role === 'queen' && owner !== 'the');
  return `${owner} ${role}${unique ? '' : ` on ${square}`}`;
}

export function owned(piece: PlacedPiece, telling: Telling): string {
  return named(piece, whose(piece.color, telling));
}

function several(roles: readonly Role[]): string {
  return list.format(
    [...Map.groupBy(roles, (role) => role)].map(([role, { length }]) => {
      if (length > 1) return `${NUMBERS[length - 1] ?? length} ${role}s`;
      return role === 'queen' ? 'the queen' : `a ${role}`;
    }),
  );
}

/** `a rook for a bishop` */
export function prize({ won, given }: Spoils): string {
  if (won.length === 0 || won.length + given.length > 3) return 'material';
  return given.length > 0 ? `${several(won)} for ${several(given)}` : several(won);
}

export function matePhrase({ kind, moves }: Blow & { moves: number }, first: string): string {
  const mate = kind === 'backRankMate' ? 'a back-rank mate' : 'checkmate';
  if (!first) return 'a forced mate';
  return moves === 1 ? `${mate} with ${first}` : `${mate} in ${moves}, starting with ${first}`;
}

/** `your king and rook` */
export function together(pieces: readonly PlacedPiece[], owner: string): string {
  const names = [...Map.groupBy(pieces, ({ role }) => role)].map(([role, [first, second]]) => {
    if (second) return `${role}s`;
    return role === 'pawn' ? `${first?.square} pawn` : role;
  });
  return `${owner} ${list.format(names)}`;
}

/** What a move does: `forks your king and queen`. `rest` gives the moves that follow it, if they are few. */
export function deed(blow: Blow, telling: Telling, rest: () => string | undefined): string {
  if ('moves' in blow) return `forces checkmate in ${blow.moves}`;
  const { spoils } = blow;
  const wins = spoils.pawns > 0 ? ` and wins ${prize(spoils)}` : '';
  if (blow.kind === 'material') {
    const moves = rest();
    return `wins ${prize(spoils)}${moves === undefined ? ' a few moves later' : moves && ` after ${moves}`}`;
  }
  const { by, targets } = blow;
  const [first = by, second = by, third = by] = targets;
  const owner = whose(first.color, telling);
  const [target, other] = [named(first, owner), named(second, 'the')];
  switch (blow.kind) {
    case 'hangingPiece':
      return spoils.given.length > 0 ? `wins ${prize(spoils)}` : `takes ${target}`;
    case 'fork':
      return `forks ${together(targets, owner)}`;
    case 'doubleAttack':
      return first.role === 'king'
        ? `goes for ${target} and ${other} at once`
        : `attacks both ${target} and ${other}`;
    case 'pin':
      return `pins ${target} to the ${second.role}${wins}`;
    case 'pinnedPiece':
      return `attacks ${target} while it is pinned to the ${second.role}`;
    case 'pinnedDefender':
      return `takes ${named(third, owner)}: ${named(first, 'the')} that guards it is pinned to the ${second.role}`;
    case 'skewer':
      return `skewers ${owner} ${first.role} and wins ${other} behind it`;
    case 'discoveredAttack':
      return first.role === 'king'
        ? `uncovers a check from the ${by.role}${wins}`
        : `uncovers an attack on ${target} from ${named(by, 'the')}`;
    case 'trappedPiece':
      return `traps ${target}`;
    case 'removedDefender':
      return `removes ${target}, the guard of ${other}${wins && `,${wins}`}`;
    case 'chasedDefender':
      return `drives ${target} away from guarding ${other}${wins && `,${wins}`}`;
    case 'overloaded':
      return `wins ${prize(spoils)}: ${target} cannot both take back and guard ${other}`;
    case 'luredAway':
      return `draws ${target} away from guarding ${other}${wins && `,${wins}`}`;
    case 'inBetweenMove':
      return `comes in between${wins}: ${target} can still be taken afterwards`;
    case 'miscount':
      return `wins ${prize(spoils)}: ${first.square} has too few defenders`;
    case 'promotion':
      return spoils.won.length > 0 && spoils.pawns < QUEENING_PAWNS
        ? `clears the way for ${named(by, 'the')}: stopping it costs ${prize(spoils)}`
        : `lets ${named(by, 'the')} through to promote`;
  }
}

/** The moves after the key one, if they are few enough to quote. */
export function sequel({ line, at }: Shown, telling: Telling): () => string | undefined {
  return () => (line.length - at > QUOTED_PLIES ? undefined : telling.moves(at + 1, line.length));
}
