import type { WrongMove } from '@blunderdeck/chess';
import { type Review, reviewGame, type ScaleName } from '@blunderdeck/engine/review';
import type { Effort } from '@blunderdeck/engine/search';
import { EngineSetupError, type Engines } from '@blunderdeck/engine/uci';
import { annotatedPgn, counted } from '@blunderdeck/present';
import { pMapIterable } from 'p-map';
import { enginesFor, warm } from '../engines.ts';
import type { Settings } from '../settings.ts';
import { explanationOf, fail, print, say } from '../terminal/output.ts';
import { ProgressBar } from '../terminal/progress.ts';
import { harmless, harmlessJson, harmlessLines } from '../terminal/text.ts';
import type { Deck } from './deck.ts';
import { readInputs } from './inputs.ts';
import { failureJson, reviewJson } from './json.ts';
import type { Input } from './loaded-game.ts';
import { checkPicturePath, savePicture } from './picture-files.ts';
import { reviewReport } from './report.ts';
import { findSide, namedColor } from './side.ts';
import { type Work, workOn } from './work.ts';
import { partOf, wrongMoveHelp } from './wrong-move.ts';

export interface ReviewOptions {
  effort: Effort;
  scale?: ScaleName;
  as?: string;
  mistakes?: boolean;
  last?: number;
  partial?: boolean;
  json?: boolean;
  pgn?: boolean;
  png?: string;
}

type Outcome = { input: Input; index: number } & (
  | { work: Work; review: Review }
  | { problem: string; wrongMove?: WrongMove }
  | { isSkipped: true }
);

/** One game's trouble stops no other, unless no engine can run at all. */
function problemOf(error: unknown): string {
  if (error instanceof EngineSetupError) throw error;
  return explanationOf(error) ?? `The review failed. ${error instanceof Error ? error.message : error}`;
}

function layOut(review: Review, work: Work, { json, pgn, as }: ReviewOptions): string {
  const side = as === undefined ? undefined : findSide(review.game, as);
  if (json) return harmlessJson(reviewJson(review, work, side));
  return `${pgn ? harmlessLines(annotatedPgn(review)).trimEnd() : reviewReport(review, side)}\n`;
}

function isForPrograms({ json, pgn }: ReviewOptions): boolean {
  return Boolean(json || pgn);
}

/** One game is always shown. A program gets every game too, except from a file so long that it is run in parts. */
function mayBeSkipped({ total }: Input, options: ReviewOptions): boolean {
  return isForPrograms(options) ? total === undefined : total !== 1;
}

interface Means {
  engines: Engines;
  deck?: Deck;
  gamesAtOnce: number;
  hasOneArgument: boolean;
}

async function outcomeOf(
  input: Input,
  index: number,
  options: ReviewOptions,
  { engines, deck }: Means,
  onProgress: (fraction: number) => void,
): Promise<Outcome> {
  const { effort, scale, mistakes = false, json = false, partial } = options;
  try {
    onProgress(0);
    const entry = await input.load();
    const loaded = 'error' in entry ? (partial && partOf(entry)) || entry : entry;
    if ('error' in loaded)
      return { input, index, problem: loaded.error.message, wrongMove: loaded.wrongMove };
    if (mayBeSkipped(input, options) && (await deck?.has(loaded.game, effort)))
      return { input, index, isSkipped: true };
    const stored = await deck?.stored(loaded.game, effort);
    const order = { effort, mistakes, stored, onProgress, wantsPuzzles: json || deck !== undefined };
    const work = await workOn(loaded, engines, order);
    return { input, index, work, review: reviewGame(work.game, work.analysis, scale) };
  } catch (error) {
    return { input, index, problem: problemOf(error) };
  }
}

async function reviewAll(inputs: AsyncIterable<Input>, options: ReviewOptions, means: Means): Promise<void> {
  const { json, png } = options;
  const bar = new ProgressBar();
  /** Games that have been dealt with. The bar follows the next one. */
  let finished = 0;
  let skipped = 0;

  function tell(write: (text: string) => void, text: string): void {
    bar.clear();
    write(text);
  }

  function tellOfSkipped(): void {
    if (skipped > 0) tell(say, `Skipped ${counted(skipped, 'game')} that you have had reviewed before.`);
    skipped = 0;
  }

  async function show(outcome: Outcome): Promise<void> {
    const { input, index } = outcome;
    if ('isSkipped' in outcome) return void skipped++;
    tellOfSkipped();
    const about = (message: string): string => `${harmless(input.origin)}: ${message}`;
    if ('problem' in outcome) {
      const { problem, wrongMove } = outcome;
      if (json) tell(print, harmlessJson(failureJson(problem, wrongMove)));
      tell(fail, about(problem));
      if (wrongMove) process.stderr.write(wrongMoveHelp(wrongMove));
      return;
    }
    const { review, work } = outcome;
    const excuse = (error: unknown): void => tell(fail, about(problemOf(error)));
    tell(print, layOut(review, work, options));
    for (const note of work.notes) tell(say, about(note));
    await means.deck?.keep(work).then((message) => tell(say, message), excuse);
    if (!png) return;
    const number = means.hasOneArgument && input.total === 1 ? undefined : index + 1;
    await savePicture(review, png, number).then((file) => tell(say, `Saved ${file}`), excuse);
  }

  const attempt = (input: Input, index: number): Promise<Outcome> =>
    outcomeOf(input, index, options, means, (fraction) => {
      if (index === finished) bar.update(input, fraction);
    });
  try {
    for await (const outcome of pMapIterable(inputs, attempt, { concurrency: means.gamesAtOnce })) {
      finished++;
      await show(outcome);
    }
    tellOfSkipped();
  } finally {
    bar.clear();
  }
}

export async function run(settings: Settings, typed: string[], options: ReviewOptions): Promise<void> {
  const { as: side, png, mistakes = false } = options;
  if (png !== undefined) checkPicturePath(png);
  const inputs = readInputs(settings, typed, {
    usernames: side && !namedColor(side) ? [side] : [],
    last: options.last,
    countsFirst: side !== undefined && isForPrograms(options),
  });
  const engines = enginesFor(settings);
  let deck: Deck | undefined;
  // One game's last searches leave engines idle, and the next game's first fill them.
  const gamesAtOnce = 1 + Math.ceil((settings.ENGINE_COUNT - 1) / 4);
  try {
    if (side !== undefined) {
      // Two engines load while the database opens. If they cannot, the first search says so.
      for (const loading of [warm(engines), warm(engines)]) loading.catch(() => {});
      deck = await (await import('./deck.ts')).openDeck(settings, side, mistakes);
    }
    await reviewAll(inputs, options, { engines, deck, gamesAtOnce, hasOneArgument: typed.length === 1 });
  } finally {
    await Promise.all([engines.close(), deck?.close()]);
  }
}
