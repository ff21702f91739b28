import { type Color, opposite } from '../game/index.ts';
import { mateIn, type Score } from '../scoring/index.ts';
import type { Line } from '../uci/searcher.ts';
import { attackers, isLoose, type Man, reach } from './board.ts';
import { isRecapture, type PlayedMove, type Step, stepFrom, walk } from './line.ts';
import { gainOf, type MaterialGain } from './material.ts';
import { type Motif, SURE_MATE_MOVES } from './motif.ts';
import { matingMotif, winningTactic } from './point.ts';
import { named, sans, spoils, standing, standingWords, tacticPhrase } from './words.ts';

export interface ErrorLines {
  /** The position before the error. */
  fen: string;
  /** UCI. */
  played: string;
  /** Searched from `fen`. */
  best: Line;
  /** Searched from the position after the error. Without its moves, the sentence gives no reply away. */
  reply?: Line;
  /** The opponent's move before the error, which tells a recapture from a gain. */
  previous?: PlayedMove;
}

export interface Explanation {
  sentence: string;
  motif?: Motif;
  /** The move passed up a mate or a tactic, and itself neither loses material nor allows mate. */
  missed: boolean;
}

interface Branch extends MaterialGain {
  steps: Step[];
  score: Score | undefined;
}

/** An error's two futures. Both start from `fen`: `actual` with the error, and `better` with the best move. */
interface Case {
  fen: string;
  san: string;
  color: Color;
  move: Step;
  actual: Branch;
  better: Branch;
  previous: Step | undefined;
}

type Reason = Omit<Explanation, 'missed'> | undefined;

/** More moves than this are no help to a beginner on a phone. */
const SHOWN_PLIES = 5;

function branch(fen: string, moves: readonly string[], score: Score | undefined): Branch {
  const steps = walk(fen, moves);
  return { steps, score, ...gainOf(steps) };
}

/** A pawn that changes hands late in a line is seldom why the line was chosen. */
function isPlain({ gain, plies }: MaterialGain): boolean {
  return plies <= (Math.abs(gain) === 1 ? 4 : 10);
}

function matePhrase(moves: number, motif: Motif, first: string): string {
  const mate = motif === 'backRankMate' ? 'a back-rank mate' : 'checkmate';
  return moves === 1 ? `${mate} with ${first}` : `${mate} in ${moves}, starting with ${first}`;
}

function endsInDraw({ san, move }: Case): Reason {
  if (move.after.isStalemate()) {
    return { sentence: `${san} is stalemate: your opponent has no legal move, so the game is a draw.` };
  }
  if (!move.after.isInsufficientMaterial()) return undefined;
  return { sentence: `${san} leaves too little on the board to give mate, so the game is a draw.` };
}

function allowsMate({ fen, san, color, actual }: Case): Reason {
  const moves = actual.score && mateIn(actual.score, opposite(color));
  const first = moves && sans(fen, actual.steps.slice(0, 2))[1];
  if (!moves || !first) return undefined;
  const motif = matingMotif(actual.steps.slice(1)) ?? 'mate';
  return { sentence: `${san} allows ${matePhrase(moves, motif, first)}.`, motif };
}

function missesMate({ fen, san, color, better, actual }: Case): Reason {
  const moves = better.score && mateIn(better.score, color);
  const [first] = moves ? sans(fen, better.steps.slice(0, 1)) : [];
  if (!moves || !first || (moves > SURE_MATE_MOVES && better.gain > actual.gain + 1)) return undefined;
  const motif = matingMotif(better.steps) ?? 'mate';
  return { sentence: `${san} misses ${matePhrase(moves, motif, first)}.`, motif };
}

/** How the error let `capture` happen. */
function hangingPhrase(move: Step, capture: Step, victim: Man): string {
  const taker = { ...capture.man, role: capture.promotion ? 'pawn' : capture.man.role, square: capture.from };
  const [yours, theirs] = [named(victim, 'your'), named(taker, 'the')];
  if (move.man.square === victim.square) {
    return move.captured
      ? `takes a ${move.captured.role} but loses your ${victim.role} to ${theirs}`
      : `puts your ${victim.role} where ${theirs} can take it`;
  }
  if (!reach(move.before.board, taker).has(victim.square)) return `exposes ${yours} to ${theirs}`;
  const wasGuard = attackers(move.before, victim.square, victim.color).some(
    ({ square }) => square === move.from,
  );
  return wasGuard && isLoose(move.after, victim)
    ? `stops guarding ${yours}, so ${theirs} can take it`
    : `leaves ${yours} to ${theirs}`;
}

function losesMaterial({ fen, san, color, move, actual, better }: Case): Reason {
  if (actual.gain >= Math.min(0, better.gain) || !isPlain(actual)) return undefined;
  const steps = actual.steps.slice(0, actual.plies);
  const punishment = steps.slice(1);
  const [reply] = punishment;
  if (!reply) return undefined;
  const shown = (plies: number): string =>
    sans(fen, steps.slice(0, plies + 1))
      .slice(1)
      .join(' ');
  const tactic = winningTactic(punishment, move);
  if (reply.captured && (tactic ? tactic.motif === 'hangingPiece' : punishment.length === 1)) {
    return { sentence: `${san} ${hangingPhrase(move, reply, reply.captured)}.`, motif: tactic?.motif };
  }
  if (tactic && tactic.at < SHOWN_PLIES) {
    const phrase = tacticPhrase(tactic, punishment, 'your');
    return { sentence: `${san} allows ${shown(tactic.at + 1)}, which ${phrase}.`, motif: tactic.motif };
  }
  const promotes = punishment.some((step) => step.promotion && step.man.color !== color);
  const cost = promotes ? 'lets a pawn promote' : `loses ${spoils(steps, opposite(color))}`;
  const line =
    punishment.length <= SHOWN_PLIES ? `after ${shown(SHOWN_PLIES)}` : `in the play that follows ${shown(1)}`;
  return { sentence: `${san} ${cost} ${line}.` };
}

function missesMaterial({ fen, san, color, actual, better, previous }: Case): Reason {
  if (better.gain <= Math.max(0, actual.gain) || !isPlain(better)) return undefined;
  const steps = better.steps.slice(0, better.plies);
  const [first] = steps;
  if (!first) return undefined;
  const line = sans(fen, steps.slice(0, SHOWN_PLIES));
  const tactic = winningTactic(steps, previous);
  if (tactic && tactic.at < SHOWN_PLIES) {
    const [moves, phrase] = [line.slice(0, tactic.at + 1).join(' '), tacticPhrase(tactic, steps, 'the')];
    return { sentence: `${san} misses ${moves}, which ${phrase}.`, motif: tactic.motif };
  }
  if (first.captured && isRecapture(first, previous) && better.gain <= (previous?.gain ?? 0)) {
    return { sentence: `${san} passes up ${line[0]}, which takes back ${named(first.captured, 'the')}.` };
  }
  const promotes = steps.some((step) => step.promotion && step.man.color === color);
  const prize = promotes ? 'promotes a pawn' : `wins ${spoils(steps, color)}`;
  const rest =
    steps.length > SHOWN_PLIES
      ? ' a few moves later'
      : steps.length > 1
        ? ` after ${line.slice(1).join(' ')}`
        : '';
  return { sentence: `${san} misses ${line[0]}, which ${prize}${rest}.` };
}

/** With no tactic to name, only what the scores and the lines show. */
function worsens({ fen, san, color, actual, better }: Case): string {
  const [best = 'another move'] = sans(fen, better.steps.slice(0, 1));
  if (!actual.score || !better.score) return `${best} was stronger than ${san}.`;
  const [was, is] = [standing(better.score, color), standing(actual.score, color)];
  if (was <= is) {
    if (is === 0) return `${san} makes it easier for your opponent; ${best} was more precise.`;
    return is > 0
      ? `${san} gives up part of your advantage; ${best} was stronger.`
      : `${san} makes a hard position worse; ${best} put up more of a fight.`;
  }
  const reply = sans(fen, actual.steps.slice(0, 2))[1];
  const result = reply ? `allows ${reply}, and you are` : 'leaves you';
  return `${san} ${result} ${standingWords(is)}; with ${best} you would be ${standingWords(was)}.`;
}

/** One true sentence on why a move was wrong, from the board and the engine's two lines. */
export function explainError({ fen, played, best, reply, previous }: ErrorLines): Explanation {
  const move = stepFrom({ fen, uci: played });
  const facts: Case = {
    fen,
    san: sans(fen, [move]).join(''),
    color: move.man.color,
    move,
    actual: branch(fen, [played, ...(reply?.moves ?? [])], reply?.score),
    better: branch(fen, best.moves, best.score),
    previous: previous && stepFrom(previous),
  };
  const { actual, better } = facts;
  const fatal = endsInDraw(facts) ?? allowsMate(facts);
  if (fatal) return { ...fatal, missed: false };

  const lost = losesMaterial(facts);
  const mate = missesMate(facts);
  const won = missesMaterial(facts);
  const costly = lost !== undefined;
  if (mate && (!lost || actual.gain > -3)) return { ...mate, missed: !costly };
  if (won && (!lost || better.gain > 1 - actual.gain)) {
    const owed =
      facts.previous && better.steps[0] && isRecapture(better.steps[0], facts.previous)
        ? facts.previous.gain
        : 0;
    return { ...won, missed: !costly && (better.gain - owed >= 2 || won.motif !== undefined) };
  }
  return { ...(lost ?? { sentence: worsens(facts) }), missed: false };
}
