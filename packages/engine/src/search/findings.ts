import { type Color, fenAfter, type Game, sideToMove } from '../game/index.ts';
import { cappedCentipawns, mateIn, type Score, winChance } from '../scoring/index.ts';
import type { Line, SearchResult } from '../uci/searcher.ts';
import type { PositionAnalysis, SiteEvaluation } from './analysis.ts';
import { finalScore, isForegone } from './board.ts';
import { syzygyOutcome } from './tablebase.ts';

/** A score, and the nodes that stand behind it. */
interface Estimate {
  score: Score;
  weight: number;
}

/** All that is known of a position, once its neighbours have had their say. */
export interface Assessment extends PositionAnalysis {
  fen: string;
  /** The nodes given to its latest search; 0 if it had none. */
  budget: number;
  /** How far the win chance moved late in that search. */
  wobble: number;
  /** The points by which the next position contradicts that search. */
  contradiction: number;
  /** The move played from here is the engine's first choice. */
  playedBest: boolean;
  foregone: boolean;
  /** The score is the board's or the site's, and no search will change it. */
  fixed: boolean;
}

interface Finding extends Estimate {
  result: SearchResult;
  budget: number;
  nodes: number;
}

/** A score from later in the game has seen one ply further, so it counts for a little more than its nodes. */
const HINDSIGHT = 1.3;
/** Beyond this, an engine's centipawns stand for a proved result, and an average of them means nothing. */
const PROOF_CENTIPAWNS = 2000;
const FIXED_WEIGHT = 1_000_000;

function blend(older: Estimate, newer: Estimate): Estimate {
  const [a, b] = [older.score, newer.score];
  if (!('cp' in a && 'cp' in b) || Math.max(Math.abs(a.cp), Math.abs(b.cp)) > PROOF_CENTIPAWNS) return newer;
  const share = newer.weight / (older.weight + newer.weight);
  return {
    score: { cp: Math.round(a.cp + share * (b.cp - a.cp)) || 0 },
    weight: older.weight + share * (newer.weight - older.weight),
  };
}

/** The score of a position, as seen from before the move that reached it. */
function onePlyEarlier(score: Score, mover: Color): Score {
  const moves = mateIn(score, mover);
  return moves === undefined ? score : { mate: mover === 'white' ? moves + 1 : -moves - 1 };
}

/** Collects the searches of one game, and reconciles them with each other. */
export class Findings {
  readonly #game: Game;
  readonly #evaluations: readonly SiteEvaluation[];
  readonly #final: Score | undefined;
  readonly #foregone: boolean[];
  readonly #found = new Map<number, Finding>();

  constructor(game: Game, evaluations: readonly SiteEvaluation[]) {
    this.#game = game;
    this.#evaluations = evaluations;
    this.#final = finalScore(game);
    this.#foregone = game.moves.map((_, index) => isForegone(game, index));
  }

  record(index: number, budget: number, result: SearchResult): void {
    const earlier = this.#found.get(index);
    const latest = { score: result.lines[0]?.score ?? { cp: 0 }, weight: budget };
    const { score } = earlier && result.lines.length === 1 ? blend(earlier, latest) : latest;
    this.#found.set(index, {
      score,
      weight: budget,
      result,
      budget,
      nodes: (earlier?.nodes ?? 0) + result.nodes,
    });
  }

  /** One for each position. Scores are backed up from the last position to the first. */
  assess(): Assessment[] {
    const assessments: Assessment[] = [];
    let next: (Assessment & Estimate) | undefined;
    for (let index = this.#game.moves.length; index >= 0; index--) {
      next = this.#assessOne(index, next);
      assessments.push(next);
    }
    return assessments.reverse();
  }

  #assessOne(index: number, next?: Assessment & Estimate): Assessment & Estimate {
    const fen = fenAfter(this.#game, index);
    const mover = sideToMove(fen);
    const played = this.#game.moves[index]?.uci;
    const siteScore = this.#evaluations[index - 1]?.score;
    const blank = {
      fen,
      nodes: 0,
      budget: 0,
      wobble: 0,
      contradiction: 0,
      playedBest: false,
      foregone: false,
    };
    if (!next && this.#final)
      return { ...blank, score: this.#final, weight: FIXED_WEIGHT, lines: [], fixed: true };

    if (next && played && this.#foregone[index]) {
      const score = siteScore ?? onePlyEarlier(next.score, mover);
      const lines = [{ score, moves: [played, ...(next.lines[0]?.moves ?? [])] }];
      return {
        ...blank,
        score,
        weight: next.weight,
        lines,
        playedBest: true,
        foregone: true,
        fixed: next.fixed,
      };
    }

    const finding = this.#found.get(index);
    if (!finding) return { ...blank, score: { cp: 0 }, weight: 0, lines: [], fixed: false };
    const { result, budget, nodes } = finding;
    const moves = this.#bestLine(index, result.lines[0]);
    const playedBest = moves[0] === played;
    let estimate: Estimate = siteScore ? { score: siteScore, weight: FIXED_WEIGHT } : finding;
    let contradiction = 0;
    if (next && !siteScore) {
      const gain = winChance(next.score, mover) - winChance(finding.score, mover);
      if (playedBest || gain > 0) {
        contradiction = Math.abs(gain);
        if (result.lines.length === 1) estimate = backedUp(finding, next, mover);
      }
    }
    const { score, weight } = estimate;
    const chances = result.trend.map((seen) => winChance(seen));
    return {
      ...blank,
      score,
      weight,
      lines: [{ score, moves }, ...result.lines.slice(1)],
      tablebase: syzygyOutcome(fen, result),
      nodes,
      budget,
      wobble: Math.max(...chances) - Math.min(...chances),
      contradiction,
      playedBest,
      fixed: siteScore !== undefined,
    };
  }

  /** The site's better line, unless our own starts the same way and is longer. */
  #bestLine(index: number, own: Line | undefined): string[] {
    const [theirs, ours] = [this.#evaluations[index]?.betterLine ?? [], own?.moves ?? []];
    return theirs.length === 0 || (theirs[0] === ours[0] && ours.length > theirs.length) ? ours : theirs;
  }
}

/** A position is worth at least what the move played led to, and exactly that when the move was the best. */
function backedUp(own: Estimate, next: Estimate, mover: Color): Estimate {
  // A mate is a proof, which a later search that overlooks it does not undo.
  if ('mate' in own.score) return own;
  const later = { score: onePlyEarlier(next.score, mover), weight: next.weight * HINDSIGHT };
  const unproved = 'mate' in later.score && mateIn(later.score, mover) === undefined;
  return blend(own, unproved ? { ...later, score: { cp: cappedCentipawns(later.score) } } : later);
}
