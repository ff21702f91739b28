import {
  type Card,
  cards,
  type Db,
  deck,
  homework,
  type Player,
  type PracticeDay,
  players,
  practice,
} from '@blunderdeck/db';
import {
  currentStreak,
  type Day,
  extraCards,
  type Grade,
  gradeFor,
  hasLapsed,
  intervalFor,
  isDue,
  isRetired,
  keepsLapsing,
  type Memory,
  NOTHING_DONE,
  type Outcome,
  type PlanCard,
  type PlanNeeds,
  planDay,
  planNeeds,
  playerToday,
  pointsForDay,
  replayLog,
  type Stage,
  streakAfterPractice,
  streakDeadline,
} from '@blunderdeck/trainer';
import { queueBoardsOf } from '../servers/standing-board.ts';
import { weightsOf } from './weights.ts';

export type PlannedCard = deck.PlanRow & PlanCard;

export function withMemory(card: deck.PlanRow): PlannedCard {
  const { stage, stability, difficulty, lapses, lastReviewDay, dueDay } = card;
  const studied = stage && stability !== null && difficulty !== null && lastReviewDay && dueDay;
  return {
    ...card,
    memory: studied ? { stage, stability, difficulty, lapses, lastReviewDay, dueDay } : null,
  };
}

export async function tallyOn(db: Db, playerId: string, day: Day): Promise<PracticeDay> {
  const stored = (await practice.daysSince(db, playerId, day)).find((tally) => tally.day === day);
  return stored ?? { playerId, day, ...NOTHING_DONE, recalled: 0, points: 0 };
}

/** What a plan or a forecast chooses among. */
export async function candidatesFor(db: Db, playerId: string, needs: PlanNeeds): Promise<PlannedCard[]> {
  return (await deck.forPlan(db, playerId, needs)).map(withMemory);
}

/** By id, in the order that they were set. They take the first places inside the cap. */
async function setByCoaches(db: Db, playerId: string, today: Day): Promise<Map<number, PlannedCard>> {
  const waiting = (await homework.waiting(db, playerId)).map(({ card }) => withMemory(card));
  const due = waiting.filter((card) => isDue(card, today) && !hasLapsed(card, planNeeds(today)));
  return new Map(due.map((card) => [card.id, card]));
}

export interface DayPlan {
  tally: PracticeDay;
  /** What is left of the day's plan. */
  planned: PlannedCard[];
  /** All that is due or new, whatever the cap. */
  available: PlannedCard[];
}

export async function planFor(db: Db, player: Player, now: Date): Promise<DayPlan> {
  const today = playerToday(player, now);
  const tally = await tallyOn(db, player.id, today);
  const set = await setByCoaches(db, player.id, today);
  const candidates = (await candidatesFor(db, player.id, planNeeds(today))).filter(({ id }) => !set.has(id));
  const first = [...set.values()].slice(0, Math.max(0, player.dailyCap - tally.graded));
  const afterThose = {
    graded: tally.graded + first.length,
    introduced: tally.introduced + first.filter(({ memory }) => !memory).length,
  };
  return {
    tally,
    planned: [...first, ...planDay(candidates, today, player.dailyCap, afterThose)],
    available: [...set.values(), ...extraCards(candidates, today)],
  };
}

/** Keeps `player` up to date too, for the rest of the transaction. */
export async function changePlayer(tx: Db, player: Player, changes: Partial<Player>): Promise<void> {
  Object.assign(player, changes);
  await players.update(tx, player.id, changes);
}

/** Called after any change to what is due. A streak that had already broken stays broken. */
export async function refreshStreak(tx: Db, player: Player, now: Date): Promise<void> {
  const firstDueDay = await deck.firstDueDay(tx, player.id, planNeeds(playerToday(player, now)));
  const streakEndsAt = streakDeadline(player, firstDueDay, now);
  await changePlayer(tx, player, { streak: currentStreak(player, now), streakEndsAt });
}

/** The log is the truth: a card's memory is always worked out from it. */
export async function rebuildMemory(tx: Db, cardId: number): Promise<Memory | undefined> {
  const memory = replayLog(await practice.logOf(tx, cardId));
  if (memory) await cards.update(tx, cardId, memory);
  return memory;
}

/** Points never fall within a day, even if new cards arrive after its plan was finished. */
export async function awardPoints(tx: Db, player: Player, now: Date): Promise<void> {
  const today = playerToday(player, now);
  const tally = await tallyOn(tx, player.id, today);
  // A plan has a card while it has room and any is due, which is far cheaper to ask than which.
  const hasMore = tally.graded < player.dailyCap && (await deck.hasDue(tx, player.id, planNeeds(today)));
  const points = pointsForDay(tally.graded, Number(hasMore));
  if (points <= tally.points) return;
  await practice.saveDay(tx, { ...tally, points });
  await queueBoardsOf(tx, player.id);
}

export interface Recorded {
  attemptId: number;
  /** The rest is absent for an ungraded try. */
  grade?: Grade;
  dueDay?: Day;
  stage?: Stage;
  setAside?: boolean;
}

/** Logs a try. The first one at a card that is due also sets its grade, and counts for the day. */
export async function recordAttempt(
  tx: Db,
  player: Player,
  card: Card,
  attempt: { outcome: Exclude<Outcome, 'repeated'>; move?: string; practiceOnly: boolean },
  now: Date,
): Promise<Recorded> {
  const day = playerToday(player, now);
  const graded = !attempt.practiceOnly && card.status === 'active' && isDue(withMemory(card), day);
  const log = graded ? await practice.logOf(tx, card.id) : [];
  const earlier = log.filter((entry) => entry.day === day);
  const grade = graded ? gradeFor([...earlier, attempt].map((entry) => entry.outcome)) : undefined;
  const { outcome, move } = attempt;
  const { id: attemptId } = await practice.logAttempt(tx, {
    cardId: card.id,
    at: now,
    day,
    outcome,
    move,
    grade,
    intervalDays: grade && intervalFor(log, { day, grade }, await weightsOf(tx, player)),
  });
  const memory = grade && (await rebuildMemory(tx, card.id));
  if (!grade || !memory) return { attemptId };

  const setAside = keepsLapsing(memory, grade);
  if (setAside || card.hinted)
    await cards.update(tx, card.id, { hinted: false, status: setAside ? 'set-aside' : 'active' });
  const tally = await tallyOn(tx, player.id, day);
  const isNew = card.dueDay === null;
  await practice.saveDay(tx, {
    ...tally,
    graded: tally.graded + 1,
    introduced: tally.introduced + Number(isNew),
    recalled: tally.recalled + Number(!isNew && grade !== 'again'),
  });
  const streak = streakAfterPractice(player, now);
  const bestStreak = Math.max(streak, player.bestStreak);
  await changePlayer(tx, player, {
    streak,
    bestStreak,
    streakEndsAt: null,
    lastPracticeDay: day,
  });
  await refreshStreak(tx, player, now);
  await awardPoints(tx, player, now);
  return { attemptId, grade, dueDay: memory.dueDay, stage: memory.stage, setAside };
}

/** Raises a Good to Easy, unless the card has retired or been graded again since. Gives its new due day. */
export async function raiseToEasy(
  tx: Db,
  player: Player,
  cardId: number,
  attemptId: number,
  now: Date,
): Promise<Day | undefined> {
  const log = await practice.logOf(tx, cardId);
  const latest = log.findLast((attempt) => attempt.grade);
  const before = replayLog(log);
  if (latest?.id !== attemptId || latest.grade !== 'good' || !before || isRetired(before)) return undefined;
  const easy = { day: latest.day, grade: 'easy' } as const;
  const intervalDays = intervalFor(log.slice(0, log.indexOf(latest)), easy, await weightsOf(tx, player));
  await practice.regrade(tx, attemptId, { grade: easy.grade, intervalDays });
  const memory = await rebuildMemory(tx, cardId);
  await refreshStreak(tx, player, now);
  return memory?.dueDay;
}
