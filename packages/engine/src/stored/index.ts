// The engine's documents as they are stored, by this release and by every earlier one.

import type { Score } from '@blunderdeck/chess';
import { z } from 'zod';
import type { AnswerVerdict, GamePuzzle } from '../puzzles/puzzle.ts';
import { LABELS, type ReviewedMove } from '../review/review.ts';
import { type Analysis, EFFORTS } from '../search/analysis.ts';
import { MOTIFS } from '../tactics/motif.ts';
import { color, praiseSchema, reasonSchema, sans } from './reasons.ts';

export { reasonSchema };

export const scoreSchema: z.ZodType<Score> = z.union([
  z.object({ cp: z.number() }),
  z.object({ mate: z.literal(0), winner: color }),
  z.object({ mate: z.int() }),
]);

const ucis = z.array(z.string());
const move = z.object({ san: z.string(), uci: z.string() });
const motif = z.enum(MOTIFS).optional();
const flag = z.boolean().optional();

export const analysisSchema: z.ZodType<Analysis> = z.object({
  engine: z.string(),
  version: z.int().optional(),
  effort: z.enum(EFFORTS),
  positions: z.array(
    z.object({
      score: scoreSchema,
      lines: z.array(z.object({ score: scoreSchema, moves: ucis })),
      nodes: z.number(),
      tablebase: z.enum(['win', 'draw', 'loss']).optional(),
    }),
  ),
  ownScores: flag,
  theoryPlies: z.int(),
  nodes: z.number(),
  reasonNodes: z.number().optional(),
  notes: z
    .array(
      z.object({
        better: sans.optional(),
        reason: reasonSchema.optional(),
        praise: praiseSchema.optional(),
        miss: flag,
        dropsQueen: flag,
        reachesEnd: flag,
      }),
    )
    .optional(),
});

const step = z.object({ fen: z.string(), score: scoreSchema, answers: ucis, reply: move.optional() });

export const answerVerdictSchema: z.ZodType<AnswerVerdict> = z.object({
  correct: z.boolean(),
  refutation: sans,
  stillWins: flag,
});

const puzzledError = z.object({
  ply: z.int(),
  color,
  kind: z.enum(['find', 'punish']),
  label: z.enum(['blunder', 'miss', 'mistake']),
  played: move,
  loss: z.number(),
  motif,
  puzzle: z.object({
    steps: z.tuple([step], step),
    line: sans,
    motif,
    mateIn: z.int().optional(),
    gap: z.number().optional(),
    error: z.object({ uci: z.string(), verdict: answerVerdictSchema }).optional(),
  }),
});

export const gamePuzzleSchema: z.ZodType<GamePuzzle> = z.union([
  puzzledError.extend({ reason: reasonSchema }),
  puzzledError.extend({ explanation: z.string() }),
]);

export const reviewedMoveSchema: z.ZodType<ReviewedMove> = z.object({
  ...move.shape,
  ply: z.int(),
  color,
  fenBefore: z.string(),
  score: scoreSchema,
  winChance: z.number(),
  loss: z.number(),
  centipawnLoss: z.number(),
  label: z.enum(LABELS),
  phase: z.enum(['opening', 'middlegame', 'endgame']),
  clockSeconds: z.number().optional(),
  secondsSpent: z.number().optional(),
  rushed: flag,
  timeTrouble: flag,
  best: move,
  betterLine: sans.optional(),
  reason: reasonSchema.optional(),
  praise: praiseSchema.optional(),
  motif,
} satisfies Record<keyof ReviewedMove, z.ZodType>);
