import { type Color, opposite } from '@blunderdeck/chess';
import type {
  Blow,
  Exposure,
  PlacedPiece,
  Plan,
  Praise,
  Reason,
  Slip,
  TradePoint,
} from '@blunderdeck/engine/terms';
import type { Telling } from '../telling.ts';
import { deed, matePhrase, named, owned, prize, sequel, together, whose } from './blows.ts';
import { SIDE_NAMES } from './common.ts';
import { possessive, STANDINGS, who } from './sides.ts';

export const CLOSINGS = {
  better: (san: string): string => `Better was ${san}.`,
  answer: (san: string): string => `${san} was the move.`,
  reply: (san: string): string => `The reply is ${san}.`,
  alsoGood: (san: string): string => `${san} is strong too.`,
  toldTo: (color: Color, sentence: string): string => `From ${SIDE_NAMES[color]}'s side: ${sentence}`,
};

function hangs(
  slip: Slip,
  { by, targets: [victim = by], spoils }: Extract<Blow, { by: PlacedPiece }>,
  telling: Telling,
): string {
  const [man, reply] = [owned(victim, telling), telling.moves(1)];
  const own = `${whose(victim.color, telling)} ${victim.role}`;
  const sentences: Record<Slip, string> = {
    moved: `puts ${own} where ${named(by, 'the')} can take it: ${reply}`,
    tookGuarded: `takes something that is guarded: ${reply} wins ${prize(spoils)}`,
    exposed: `exposes ${man} to ${named(by, 'the')}: ${reply}`,
    unguarded: `takes a guard away from ${man}, so ${reply} wins it`,
    left: `leaves ${man} to be taken by ${reply}`,
  };
  return sentences[slip];
}

/** `Qxf7#`, or `Nc7+, which forks your king and rook` */
function menace(move: string, blow: Blow, telling: Telling): string {
  if ('moves' in blow) return matePhrase(blow, move);
  return `${move}, which ${blow.kind === 'material' ? `wins ${prize(blow.spoils)}` : deed(blow, telling, () => '')}`;
}

function aim(blow: Exclude<Blow, { moves: number }>, telling: Telling): string {
  const [target] = 'targets' in blow ? blow.targets : [];
  if (blow.kind === 'fork' && target)
    return `to fork ${together(blow.targets, whose(target.color, telling))}`;
  if (blow.kind === 'trappedPiece' && target) return `to trap ${owned(target, telling)}`;
  if (blow.kind === 'pin' && target) return `to pin and win ${owned(target, telling)}`;
  if (blow.kind === 'skewer') return 'a skewer';
  if (blow.kind === 'discoveredAttack') return `a discovered ${target?.role === 'king' ? 'check' : 'attack'}`;
  return blow.kind === 'promotion' ? 'to make a queen' : `to win ${prize(blow.spoils)}`;
}

function threatens({ move, blow, costs }: Reason & { kind: 'threat' }, telling: Telling): string {
  const [victim] = blow.kind === 'hangingPiece' ? blow.targets : [];
  if (victim) return `attacks ${owned(victim, telling)}${costs ? ` and wins ${prize(costs)}` : ''}`;
  const idea = 'moves' in blow ? matePhrase(blow, move) : `${aim(blow, telling)} with ${move}`;
  return `threatens ${idea}${costs ? `; meeting that costs ${prize(costs)}` : ''}`;
}

function kingAttack(reason: Reason & { kind: 'kingAttack' }, telling: Telling): string {
  const { king, exposure, mateThreat, missed, at } = reason;
  const [target, move] = [owned(king, telling), telling.moves(missed ? 0 : 1, at)];
  const attack = `${move}${mateThreat ? `, threatening ${mateThreat},` : ''} starts an attack`;
  if (missed) {
    const weakness: Partial<Record<Exposure, string>> = {
      centre: ', which is still in the centre',
      castling: ', which loses the right to castle',
      shelter: ' and breaks up its shelter',
    };
    return `misses a chance: ${attack} on ${target}${weakness[exposure] ?? ''}`;
  }
  const causes: Record<Exposure, string> = {
    centre: `leaves ${target} in the centre, where ${attack} on it`,
    shelter: `lets ${target} lose its shelter: ${attack} on it`,
    castling: `costs ${target} the right to castle: ${attack} on it`,
    walk: `walks ${target} into danger: ${attack} on it`,
    guardLeft: `takes a defender away from ${target}: ${attack} on it`,
    outnumbered: `leaves ${target} short of defenders: ${attack} on it`,
  };
  return causes[exposure];
}

function trade(
  { pieces: [taker, taken], point, missed, at }: Reason & { kind: 'trade' },
  telling: Telling,
): string {
  const gainer = missed ? telling.mover : opposite(telling.mover);
  const [winner, loser] = [gainer, opposite(gainer)].map((color) => who(color, telling));
  const [ours, theirs] = taker?.color === gainer ? [taker, taken] : [taken, taker];
  const what = ours?.role === theirs?.role ? `${ours?.role}s` : `${theirs?.role} for ${ours?.role}`;
  const points: Record<TradePoint, string> = {
    pawnEnding: `the pawn ending suits ${winner}`,
    ahead: `every trade helps ${winner}, the side with more material`,
    attacker: `that takes the sting out of ${possessive(opposite(gainer), telling)} attack`,
    pawns: `that leaves ${loser} with weak pawns`,
    bishopPair: `that leaves ${winner} with the two bishops`,
    activePiece: `${possessive(opposite(gainer), telling)} ${theirs?.role} was the more active piece`,
  };
  if (missed) return `misses ${telling.moves(0)}, trading ${what}: ${points[point]}`;
  return `${at === 0 ? `trades ${what}` : `allows ${telling.moves(1)}, trading ${what}`}: ${points[point]}`;
}

function plan(reason: Reason & { kind: Plan }, telling: Telling): string {
  const { kind, piece, missed, at } = reason;
  const owner = whose(piece.color, telling);
  const [man, pawn] = [named(piece, owner), `${owner} ${piece.square[0]}-pawn`];
  const key = (): string => telling.moves(missed ? 0 : 1);
  const verb = missed ? 'misses' : 'allows';
  switch (kind) {
    case 'pawnRace':
      return missed
        ? `is too slow in the pawn race: after ${key()}, ${pawn} gets there in time`
        : `loses the pawn race: after ${key()}, ${pawn} runs through`;
    case 'passedPawn':
      return `${verb} ${key()}, after which ${pawn} runs as a passed pawn`;
    case 'opposition':
      return `${verb} ${key()}, which takes the opposition: the kings face each other, and the other one must give way`;
    case 'kingActivity':
      return missed
        ? `leaves ${man} too far from the action: ${key()} brings it closer`
        : `lets ${man} come forward with ${key()}`;
    case 'checkingDistance':
      return `keeps ${owner} rook too close: ${key()} gives it room to check the king from afar`;
    case 'development':
      return `leaves ${man} at home, when ${key()} would bring it into play`;
    case 'earlyQueen':
      return `brings ${man} out too early: after ${telling.moves(1)}, it has to move again while the other pieces wait`;
    case 'centre':
      return missed ? `passes up ${key()}, which claims the centre` : `gives up the centre to ${key()}`;
    case 'castling':
      return missed
        ? `leaves ${man} in the centre, when ${key()} would bring it to safety`
        : 'gives up the right to castle';
    case 'kingWalk':
      return `walks ${man} out into the open, with the enemy's pieces still about`;
    case 'weakPawns':
      return `${verb} ${telling.moves(missed ? 0 : 1, at)}, which breaks up ${owner} pawns`;
    case 'invasion':
      return missed
        ? `misses ${key()}, which takes ${owner} ${piece.role} deep into the enemy's position`
        : `lets the ${piece.role} into ${possessive(telling.mover, telling)} position with ${key()}`;
    case 'initiative':
      return `allows ${key()}, after which ${owner} pieces are chased about, move after move`;
    case 'tempo':
      return `${verb} ${telling.moves(at)}, which drives ${man} away and gains time`;
    case 'activity':
      return missed
        ? `misses ${key()}, which makes ${man} far more active`
        : `pulls ${owner} ${piece.role} back to where it does little`;
  }
}

function draw({ kind, missed, line }: Reason, telling: Telling): string {
  const rule = {
    stalemate: 'stalemate',
    deadDraw: 'leaving too little to mate with',
    perpetual: 'perpetual check',
    repetition: 'repetition',
    fiftyMoves: 'the fifty-move rule',
  }[kind as string];
  if (missed) return `misses ${telling.moves(0)}, which saves a draw by ${rule}`;
  if (line.length === 2 && kind === 'repetition')
    return `allows a draw: ${telling.moves(1)} repeats the position a third time`;
  if (line.length > 1) return `allows a draw by ${rule}, starting with ${telling.moves(1)}`;
  if (kind === 'stalemate')
    return `is stalemate: ${SIDE_NAMES[opposite(telling.mover)]} has no legal move, so the game is a draw`;
  if (kind === 'deadDraw') return 'leaves too little on the board to give mate, so the game is a draw';
  return kind === 'repetition'
    ? 'repeats the position a third time, so a draw can be claimed'
    : `lets a draw be claimed by ${rule}`;
}

function unexplained({ standing }: Reason, telling: Telling): string {
  const [was, is] = [STANDINGS[standing.before + 3], STANDINGS[standing.after + 3]];
  const better = telling.better() ?? 'another move';
  if (was !== is) return `drops ${who(telling.mover, telling)} from ${was} to ${is}; ${better} was stronger`;
  if (standing.after > 0)
    return `gives up part of ${possessive(telling.mover, telling)} advantage; ${better} was stronger`;
  return standing.after >= -1
    ? `gives ground; ${better} was stronger`
    : `makes a hard position worse; ${better} put up more of a fight`;
}

function fault(reason: Reason, telling: Telling): string {
  const { missed, at } = reason;
  const start = missed ? 0 : 1;
  const verb = missed ? (reason.wrongTaker ? 'takes with the wrong piece: better is' : 'misses') : 'allows';
  if ('piece' in reason) return plan(reason, telling);
  if ('moves' in reason) return `${missed ? 'misses' : 'allows'} ${matePhrase(reason, telling.moves(start))}`;
  if ('by' in reason && reason.slip) return hangs(reason.slip, reason, telling);
  if ('spoils' in reason)
    return `${verb} ${telling.moves(start, at)}, which ${deed(reason, telling, sequel(reason, telling))}`;
  switch (reason.kind) {
    case 'ignoredThreat':
      return `ignores the threat of ${menace(telling.moves(1, at), reason.blow, telling)}`;
    case 'threat':
      return `${verb} ${telling.moves(start)}, which ${threatens(reason, telling)}`;
    case 'kingAttack':
      return kingAttack(reason, telling);
    case 'trade':
      return trade(reason, telling);
    case 'unexplained':
      return unexplained(reason, telling);
    default:
      return draw(reason, telling);
  }
}

export function reasonSentence(reason: Reason, telling: Telling): string {
  return `${reason.played} ${fault(reason, telling)}.`;
}

export function praiseSentence(praise: Praise, telling: Telling): string {
  const { played, achieves, ahead, at } = praise;
  const player = who(telling.mover, telling);
  const plain: Blow | undefined =
    achieves && at > 0 && 'spoils' in achieves ? { kind: 'material', spoils: achieves.spoils } : achieves;
  const feat = plain && deed(plain, telling, sequel({ ...praise, at: 0 }, telling));
  if (praise.kind === 'onlyMove') {
    if (feat) return `${played} is the only strong move: it ${feat}.`;
    const result = ahead ? `gives ${player} a big advantage` : `keeps ${player} out of serious trouble`;
    return `${played} is the only move that ${result}.`;
  }
  const offer = `${played} offers ${owned(praise.piece, telling)}`;
  if (feat) return `${offer} and ${feat}.`;
  if (praise.poisoned) return `${offer}: ${telling.moves(1)} would allow ${telling.moves(2)}.`;
  return `${offer}: taking it leaves ${player} ${ahead ? 'on top' : 'no worse'}.`;
}

export const RULE_NOTES = {
  enPassant: (color: Color, from: string, to: string): string =>
    `${SIDE_NAMES[color]} has just played ${from}-${to}, so that pawn can be taken en passant.`,
  mayCastle: (color: Color, side: 'short' | 'long'): string =>
    `${SIDE_NAMES[color]} may still castle ${side}.`,
  mayNotCastle: (color: Color, side: 'short' | 'long'): string =>
    `${SIDE_NAMES[color]} can no longer castle ${side}.`,
};
