import type { Color } from '@blunderdeck/chess';
import type { Phase } from '@blunderdeck/engine/review';
import {
  type ErrorSummary,
  type GameSummary,
  type MoveLoss,
  type Topic,
  tallyPhases,
} from '../weaknesses/index.ts';
import { seededRandom } from './player.ts';

type Game = Omit<GameSummary, 'phases'>;
type Shares<Item> = readonly (readonly [Item, number])[];

/** Made up, and uneven on purpose: the commonest kind is no weakness in itself. */
export const REASONS: Shares<{ kind?: string; habit?: string }> = [
  [{ kind: 'hanging', habit: 'safety' }, 22],
  [{ kind: 'exchange', habit: 'safety' }, 8],
  [{ kind: 'trapped', habit: 'safety' }, 3],
  [{ kind: 'fork', habit: 'threats' }, 10],
  [{ kind: 'pin', habit: 'threats' }, 6],
  [{ kind: 'mated', habit: 'threats' }, 5],
  [{ kind: 'missed-capture', habit: 'chances' }, 12],
  [{ kind: 'missed-fork', habit: 'chances' }, 6],
  [{ kind: 'missed-mate', habit: 'chances' }, 4],
  [{ kind: 'king', habit: 'plans' }, 5],
  [{ kind: 'pawns', habit: 'plans' }, 4],
  [{}, 15],
];
export const MAIN_OPENING = 'main';
const PET_MOVE = { number: 5, move: 'pet' } as const;
const OPENINGS: Shares<string> = [
  [MAIN_OPENING, 70],
  ['second', 15],
  ['third', 10],
  ['fourth', 5],
];
const ERRORS_A_MOVE: Record<Phase, number> = { opening: 0.08, middlegame: 0.17, endgame: 0.09 };
const USUAL = { rushed: 0.18, timeTrouble: 0.1, timeouts: 0.04 };

/** What each planted weakness adds at a strength of 1. */
const PLANTED = {
  /** Of the planted kind or habit, or rushed. */
  errorsAMove: 0.06,
  /** Further errors, as a multiple of the phase's own. */
  phase: 2,
  /** Shares of the games in which each could happen. */
  petMove: 0.9,
  timeTrouble: 0.6,
  thrown: 0.75,
  unsaved: 1,
  timeouts: 0.4,
};

export interface Habits {
  weakness?: Topic;
  strength?: number;
}

function phaseAt(move: number): Phase {
  if (move <= 10) return 'opening';
  return move <= 26 ? 'middlegame' : 'endgame';
}

/** Plays games as a walk of the win chance, which each side's errors push the other's way. */
class GamePlayer {
  readonly #random: () => number;
  readonly #weakness: Topic | undefined;
  readonly #strength: number;
  readonly #errorRate: number;
  #moves: MoveLoss[] = [];

  constructor(seed: number, { weakness, strength = 1 }: Habits) {
    // Neighbouring seeds start alike, and these players must not.
    this.#random = seededRandom(Math.floor(seededRandom(seed ** 2 % 999_983)() * 1e9));
    this.#weakness = weakness;
    this.#strength = strength;
    this.#errorRate = 0.7 + 0.8 * this.#random();
  }

  play(color: Color): GameSummary {
    this.#moves = [];
    return { ...this.#walk(color), phases: tallyPhases(this.#moves) };
  }

  #walk(color: Color): Game {
    const game: Game = {
      color,
      opening: this.#pick(OPENINGS),
      ending: 'resignation',
      timed: true,
      bestChance: 50,
      worstChance: 50,
      lastChance: 50,
      errors: [],
    };
    const length = 22 + Math.floor(34 * this.#random());
    const form = this.#errorRate * (0.6 + 0.8 * this.#random());
    const shortOfTime = this.#happens(USUAL.timeTrouble) || this.#slips('time-trouble', PLANTED.timeTrouble);
    const [collapses, resigns] = [
      this.#slips('thrown', PLANTED.thrown),
      this.#slips('unsaved', PLANTED.unsaved),
    ];
    for (let number = 1; number <= length; number++) {
      const rate = form * ERRORS_A_MOVE[phaseAt(number)];
      this.#move(game, number, rate, shortOfTime && number > length - 10);
      if (resigns && game.worstChance <= 15) return { ...game, result: 'loss' };
      // Ratings pair a player with opponents who give as much away.
      const gift = this.#happens(rate + this.#extraErrors(number, rate))
        ? this.#errorLoss()
        : this.#smallLoss();
      this.#shift(game, gift);
      if (collapses && game.bestChance >= 85) {
        this.#err(game, number, game.lastChance, {});
        return { ...game, result: 'loss' };
      }
    }
    if (this.#happens(USUAL.timeouts) || this.#slips('timeouts', PLANTED.timeouts))
      return { ...game, result: 'loss', ending: 'timeout' };
    if (Math.abs(game.lastChance - 50) < 5) return { ...game, result: 'draw', ending: 'agreement' };
    return { ...game, result: game.lastChance > 50 ? 'win' : 'loss' };
  }

  #move(game: Game, number: number, rate: number, timeTrouble: boolean): void {
    const weakness = this.#weakness;
    const inLine =
      weakness?.type === 'opening' && weakness.opening === game.opening && weakness.color === game.color;
    if (inLine && number === PET_MOVE.number && this.#slips('opening', PLANTED.petMove))
      this.#err(game, number, this.#errorLoss(), { move: PET_MOVE.move });
    else if (this.#happens(this.#extraErrors(number, rate)))
      this.#err(game, number, this.#errorLoss(), { timeTrouble, ...this.#plantedError() });
    else if (this.#happens(timeTrouble ? 0.3 : rate))
      this.#err(game, number, this.#errorLoss(), { timeTrouble });
    else this.#lose(game, number, this.#smallLoss());
  }

  #extraErrors(number: number, rate: number): number {
    const weakness = this.#weakness;
    if (weakness?.type === 'phase')
      return weakness.phase === phaseAt(number) ? this.#strength * PLANTED.phase * rate : 0;
    return ['kind', 'habit', 'rushed'].includes(weakness?.type ?? '')
      ? this.#strength * PLANTED.errorsAMove
      : 0;
  }

  #plantedError(): Partial<ErrorSummary> {
    const weakness = this.#weakness;
    if (weakness?.type === 'kind') return this.#pick(REASONS.filter(([{ kind }]) => kind === weakness.kind));
    if (weakness?.type === 'habit')
      return this.#pick(REASONS.filter(([{ habit }]) => habit === weakness.habit));
    return weakness?.type === 'rushed' ? { rushed: true } : {};
  }

  /** In a position that is lost already, no move loses enough to be an error. */
  #err(game: Game, number: number, points: number, details: Partial<ErrorSummary>): void {
    const loss = this.#lose(game, number, points);
    if (loss < 10) return;
    game.errors.push({
      ...this.#pick(REASONS),
      loss,
      phase: phaseAt(number),
      ply: 2 * number - Number(game.color === 'white'),
      move: `move ${Math.floor(30 * this.#random())}`,
      rushed: this.#happens(USUAL.rushed),
      timeTrouble: false,
      ...details,
    });
  }

  #lose(game: Game, number: number, points: number): number {
    const loss = Math.min(points, game.lastChance);
    this.#moves.push({ phase: phaseAt(number), chanceBefore: game.lastChance, loss });
    this.#shift(game, -loss);
    return loss;
  }

  #shift(game: Game, points: number): void {
    game.lastChance = Math.min(100, game.lastChance + points);
    game.bestChance = Math.max(game.bestChance, game.lastChance);
    game.worstChance = Math.min(game.worstChance, game.lastChance);
  }

  #errorLoss(): number {
    return 10 - 17 * Math.log(1 - this.#random());
  }

  #smallLoss(): number {
    return 3 * this.#random();
  }

  #happens(chance: number): boolean {
    return this.#random() < chance;
  }

  #slips(type: Topic['type'], chance: number): boolean {
    return this.#weakness?.type === type && this.#happens(this.#strength * chance);
  }

  #pick<Item>(shares: Shares<Item>): Item {
    let left = this.#random() * shares.reduce((sum, [, share]) => sum + share, 0);
    for (const [item, share] of shares) {
      left -= share;
      if (left < 0) return item;
    }
    throw new Error('There is nothing to pick from.');
  }
}

/** One player's games, with each colour in turn. Players differ in how often they err, and games in form. */
export function simulateGames(seed: number, count: number, habits: Habits = {}): GameSummary[] {
  const player = new GamePlayer(seed, habits);
  return Array.from({ length: count }, (_, index) => player.play(index % 2 === 0 ? 'white' : 'black'));
}
