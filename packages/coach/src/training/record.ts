import { type Card, cards, type Db, type Player, type PracticeDay, players, practice } from '@blunderdeck/db';
import {
  addDays,
  currentStreak,
  type Day,
  extraCards,
  type Grade,
  gradeFor,
  isDue,
  keepsLapsing,
  LONGEST_WAIT_FOR_NEW,
  type Memory,
  type Outcome,
  type PlanCard,
  POOL_DAYS,
  planDay,
  playerToday,
  pointsForDay,
  replayLog,
  streakAfterPractice,
  streakDeadline,
} from '@blunderdeck/trainer';
import { queueBoardsOf } from '../servers/standing-board.ts';

export type PlannedCard = Card & PlanCard;

export function poolStart(today: Day): Day {
  return addDays(today, 1 - POOL_DAYS);
}

export function withMemory(card: Card): PlannedCard {
  const { stability, difficulty, lapses, lastReviewDay, dueDay } = card;
  const studied = stability !== null && difficulty !== null && lastReviewDay !== null && dueDay !== null;
  return { ...card, memory: studied ? { stability, difficulty, lapses, lastReviewDay, dueDay } : null };
}

function tallyIn(history: PracticeDay[], playerId: string, day: Day): PracticeDay {
  return (
    history.find((tally) => tally.day === day) ?? {
      playerId,
      day,
      graded: 0,
      introduced: 0,
      recalled: 0,
      points: 0,
    }
  );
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
  const history = await practice.daysSince(db, player.id, addDays(today, -LONGEST_WAIT_FOR_NEW));
  const candidates = (await cards.dueOrNew(db, player.id, today, poolStart(today))).map(withMemory);
  return {
    tally: tallyIn(history, player.id, today),
    planned: planDay(candidates, today, player.dailyCap, history),
    available: extraCards(candidates, today),
  };
}

/** Keeps `player` up to date too, for the rest of the transaction. */
export async function changePlayer(tx: Db, player: Player, changes: Partial<Player>): Promise<void> {
  Object.assign(player, changes);
  await players.update(tx, player.id, changes);
}

/** Called after any change to what is due. A streak that had already broken stays broken. */
export async function refreshStreak(tx: Db, player: Player, now: Date): Promise<void> {
  const firstDueDay = await cards.firstDueDay(tx, player.id, poolStart(playerToday(player, now)));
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
  const { tally, planned } = await planFor(tx, player, now);
  const points = pointsForDay(tally.graded, planned.length);
  if (points <= tally.points) return;
  await practice.saveDay(tx, { ...tally, points });
  await queueBoardsOf(tx, player.id);
}

export interface Recorded {
  attemptId: number;
  /** The rest is absent for an ungraded try. */
  grade?: Grade;
  dueDay?: Day;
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
  const earlier = graded ? (await practice.logOf(tx, card.id)).filter((entry) => entry.day === day) : [];
  const grade = graded ? gradeFor([...earlier, attempt].map((entry) => entry.outcome)) : undefined;
  const { outcome, move } = attempt;
  const { id: attemptId } = await practice.logAttempt(tx, {
    cardId: card.id,
    at: now,
    day,
    outcome,
    move,
    grade,
  });
  const memory = grade && (await rebuildMemory(tx, card.id));
  if (!grade || !memory) return { attemptId };

  const setAside = keepsLapsing(memory, grade);
  if (setAside || card.hinted)
    await cards.update(tx, card.id, { hinted: false, status: setAside ? 'set-aside' : 'active' });
  const tally = tallyIn(await practice.daysSince(tx, player.id, day), player.id, day);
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
  return { attemptId, grade, dueDay: memory.dueDay, setAside };
}

/** Raises a Good to Easy, unless the card has been graded again since. Gives its new due day. */
export async function raiseToEasy(
  tx: Db,
  player: Player,
  cardId: number,
  attemptId: number,
  now: Date,
): Promise<Day | undefined> {
  const latest = (await practice.logOf(tx, cardId)).findLast((attempt) => attempt.grade);
  if (latest?.id !== attemptId || latest.grade !== 'good') return undefined;
  await practice.regrade(tx, attemptId, 'easy');
  const memory = await rebuildMemory(tx, cardId);
  await refreshStreak(tx, player, now);
  return memory?.dueDay;
}
