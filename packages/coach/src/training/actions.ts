import { legalMove, type Move, Refusal } from '@blunderdeck/chess';
import { cards, players, practice } from '@blunderdeck/db';
import type { AnswerVerdict } from '@blunderdeck/engine/puzzles';
import type { SittingAction, SittingView, Turn } from '@blunderdeck/present';
import { isDue, playerToday } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import { shelveCard } from '../cards/shelf.ts';
import { countFirstTry, keepAsCard } from '../club/answers.ts';
import type { AudienceOf } from '../club/audience.ts';
import { recheckClubPuzzle } from '../club/post.ts';
import type { Coach } from '../coach.ts';
import { mirrored } from './mirror.ts';
import { type OnTable, onTable } from './on-table.ts';
import { changePlayer, type Recorded, raiseToEasy, recordAttempt, withMemory } from './record.ts';
import { type Current, type Result, recordedIn, type SittingState, stateOf } from './sitting-state.ts';
import { describeSitting, type Table } from './sitting-view.ts';
import { advance, catchUp, ownSitting } from './sittings.ts';
import { verdictOn } from './verdicts.ts';

const EXTRA_CARDS = 5;
/** A club's puzzle stands alone, and is no card to drop or grade. */
const CLUB_ACTIONS: readonly SittingAction[] = ['hint', 'reveal', 'retry', 'keep'];

/** As when its game's claim was undone while the puzzle was on screen. */
function hasLostItsCard({ state: { current }, opened }: Table): boolean {
  return current !== undefined && !opened?.found.puzzle.steps[current.step];
}

/** Applies a change under the player's lock, unless the sitting has moved on, as after a double click. */
async function onTurn(
  coach: Coach,
  playerId: string,
  { sittingId, turn }: Turn,
  change: (table: Table) => Promise<void>,
): Promise<SittingView> {
  return coach.database.transaction(async (tx) => {
    const now = coach.now();
    const player = await players.enter(tx, playerId, now);
    const row = await ownSitting(tx, playerId, sittingId);
    if (row.turn !== turn) return describeSitting(tx, player, row, now);
    const state = stateOf(row);
    if (player.unansweredDailies > 0) await changePlayer(tx, player, { unansweredDailies: 0 });
    const opened = state.current && (await onTable(tx, playerId, state, state.current));
    const table: Table = { tx, player, state, now, opened };
    await (hasLostItsCard(table) ? advance(table) : change(table));
    const changes = { state, turn: turn + 1, updatedAt: now };
    await practice.updateSitting(tx, sittingId, changes);
    return describeSitting(tx, player, { ...row, ...changes, plan: table.plan, opened }, now);
  });
}

/** The card on the board, unless it has been solved or its solution shown. */
function unsolved({ current }: SittingState, opened?: OnTable): (OnTable & { current: Current }) | undefined {
  const isOpen = current && (!current.result || current.result.outcome === 'wrong');
  return isOpen && opened ? { ...opened, current } : undefined;
}

/** Takes a wrong move back, if there is one. What it earned stands. */
function reopen({ state, opened }: Table): ReturnType<typeof unsolved> {
  const open = unsolved(state, opened);
  if (open?.current.result)
    Object.assign(open.current, { firstTry: recordedIn(open.current.result), result: undefined });
  return open;
}

async function conclude(
  table: Table,
  { card, current }: OnTable & { current: Current },
  ending: Pick<Result, 'outcome' | 'move' | 'refutation' | 'stillWins'>,
): Promise<void> {
  const { tx, player, state, now } = table;
  catchUp(state, playerToday(player, now));
  const isFirst = !current.retry && !current.firstTry;
  if (!card) {
    current.result = ending;
    if (isFirst) await countFirstTry(table, ending.outcome);
    return;
  }
  const practiceOnly = !isFirst || state.source.kind === 'drill';
  const attempt = { outcome: ending.outcome, move: ending.move?.uci, practiceOnly };
  const recorded: Partial<Recorded> = state.trial ? {} : await recordAttempt(tx, player, card, attempt, now);
  current.result = { ...ending, ...(current.firstTry ?? recorded) };
  state.previous = undefined;
  const isSolved = ending.outcome === 'right' || ending.outcome === 'hinted';
  // One who has found it after all need not find it again today.
  if (isSolved) state.failed = state.failed.filter((id) => id !== card.id);
  if (!isFirst) return;
  state.tried++;
  if (isSolved) state.solved++;
  else if (!recorded.setAside && !state.failed.includes(card.id)) state.failed.push(card.id);
}

export interface Answering {
  /** A solved puzzle gives way to the next at once, and its result comes as that view's `previous`. */
  movesOn?: boolean;
}

async function applyMove(
  table: Table,
  move: Move,
  { correct, ...whyNot }: AnswerVerdict,
  { movesOn }: Answering,
): Promise<void> {
  const open = reopen(table);
  if (!open) return;
  const { state } = table;
  const { current, card, found } = open;
  const step = found.puzzle.steps[current.step];
  if (correct && step?.reply && move.uci === step.answers[0]) {
    Object.assign(current, { step: current.step + 1, hints: 0 });
    state.previous = undefined;
    return;
  }
  const passed = current.helped || (card?.hinted && !state.trial) ? 'hinted' : 'right';
  await conclude(table, open, { outcome: correct ? passed : 'wrong', move, ...whyNot });
  if (!correct || !movesOn || !card) return;
  await advance(table);
  state.previous = current;
}

/** `tried` is in UCI, on the board as it is shown. After a wrong move, it is another try. */
export async function answerPuzzle(
  coach: Coach,
  { playerId }: Actor,
  turn: Turn,
  tried: string,
  answering: Answering = {},
): Promise<SittingView> {
  const row = await ownSitting(coach.db, playerId, turn.sittingId);
  const state = stateOf(row);
  const current = row.turn === turn.turn ? state.current : undefined;
  const open = current && unsolved(state, await onTable(coach.db, playerId, state, current));
  const step = open?.found.puzzle.steps[open.current.step];
  if (!open || !step) return onTurn(coach, playerId, turn, async () => {});
  const legal = legalMove(step.fen, open.current.swapped ? mirrored(tried) : tried);
  if (!legal) throw new Refusal('illegal-move', 'That move is not legal here. It has not counted.');
  const { san, uci } = legal;
  // Searched outside the lock; the turn is checked again when the verdict is applied.
  const answer = { puzzleId: open.puzzleId, step: open.current.step, uci };
  const verdict = await verdictOn(coach, open.found.puzzle, answer);
  return onTurn(coach, playerId, turn, (table) => applyMove(table, { san, uci }, verdict, answering));
}

const ACTIONS: Record<SittingAction, (table: Table) => Promise<void>> = {
  async retry(table) {
    reopen(table);
  },
  async hint(table) {
    const { tx, player, state, now } = table;
    const open = reopen(table);
    if (!open) return;
    Object.assign(open.current, { hints: Math.min(2, open.current.hints + 1), helped: true });
    // Marked on the card too, so that opening it in another message does not wipe the hint.
    if (open.card && !state.trial && isDue(withMemory(open.card), playerToday(player, now)))
      await cards.update(tx, open.card.id, { hinted: true });
  },
  async reveal(table) {
    const open = reopen(table);
    if (open) await conclude(table, open, { outcome: 'revealed', refutation: [] });
  },
  async drop(table) {
    const { tx, player, state, now } = table;
    if (!state.current) return;
    await shelveCard(tx, player, state.current.cardId, false, now);
    await advance(table);
  },
  async 'drop-previous'({ tx, player, state, now }) {
    if (state.previous) await shelveCard(tx, player, state.previous.cardId, false, now);
    state.previous = undefined;
  },
  async easy({ tx, player, state, now }) {
    const { cardId, result } = state.previous ?? state.current ?? {};
    if (cardId === undefined || result?.attemptId === undefined) return;
    const dueDay = await raiseToEasy(tx, player, cardId, result.attemptId, now);
    if (dueDay) Object.assign(result, { grade: 'easy', dueDay });
  },
  async next(table) {
    const { current } = table.state;
    if (current?.result || current?.firstTry) await advance(table);
  },
  async keep(table) {
    // A card leads to its game, so the solution comes first.
    if (table.state.current?.result?.outcome === 'wrong') await ACTIONS.reveal(table);
    await keepAsCard(table);
  },
  async more(table) {
    const { state } = table;
    if (state.current) return;
    state.trial = undefined;
    state.source = { kind: 'more', left: EXTRA_CARDS };
    await advance(table);
  },
};

/** A card holds its game, so the chat platform is asked first, and outside the turn's transaction. */
async function isKeepable(
  coach: Coach,
  playerId: string,
  { sittingId }: Turn,
  audienceOf?: AudienceOf,
): Promise<boolean> {
  const { source } = stateOf(await ownSitting(coach.db, playerId, sittingId));
  return source.kind === 'club' && !!audienceOf && recheckClubPuzzle(coach, source.clubPuzzleId, audienceOf);
}

/** Without `audienceOf`, no club's puzzle can be kept. */
export async function actInSitting(
  coach: Coach,
  { playerId }: Actor,
  turn: Turn,
  action: SittingAction,
  audienceOf?: AudienceOf,
): Promise<SittingView> {
  const isAllowed = action !== 'keep' || (await isKeepable(coach, playerId, turn, audienceOf));
  return onTurn(coach, playerId, turn, async (table) => {
    const applies = table.state.source.kind !== 'club' || CLUB_ACTIONS.includes(action);
    if (isAllowed && applies) await ACTIONS[action](table);
  });
}
