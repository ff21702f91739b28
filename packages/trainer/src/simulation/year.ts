import { addDays, type Day } from '../days.ts';
import { gradeFor, keepsLapsing, type LogEntry, replayLog } from '../memory.ts';
import { DAILY_CAP, type DayTally, isDue, type PlanCard, POOL_DAYS, planDay } from '../plan.ts';
import { ForgetfulPlayer } from './player.ts';

const ERRORS_A_DAY = 10;
const SKIPPED_SHARE = 0.1;
export const HOLIDAY = { from: 120, to: 150 } as const;

export interface SimulatedDay extends DayTally {
  recalled: number;
  setAside: number;
  /** Studied cards that are still due at the end of the day. */
  backlog: number;
}

type Card = PlanCard & { log: LogEntry[] };

function newCard(day: Day, random: () => number): Card {
  const [loss, gap] = [15 + 60 * random(), 4 + 30 * random()];
  return { memory: null, erredOn: day, pooledOn: day, timesErred: 1, loss, gap, motif: null, log: [] };
}

/** A player who makes ten errors a day, skips one day in ten and takes a month's holiday. */
export function simulateDays(
  seed: number,
  { days = 365, cap = DAILY_CAP.default, halfLife }: { days?: number; cap?: number; halfLife?: number } = {},
): SimulatedDay[] {
  const player = new ForgetfulPlayer(seed, halfLife);
  let [pool, studied]: [Card[], Card[]] = [[], []];
  const history: SimulatedDay[] = [];
  for (let index = 0; index < days; index++) {
    const day = addDays('2027-01-01', index);
    const away = index >= HOLIDAY.from && index < HOLIDAY.to;
    if (!away) pool.push(...Array.from({ length: ERRORS_A_DAY }, () => newCard(day, player.random)));
    pool = pool.slice(-POOL_DAYS * ERRORS_A_DAY).filter((card) => !card.memory);
    const skips = away || (index > 0 && player.random() < SKIPPED_SHARE);
    const plan = skips ? [] : planDay([...studied, ...pool], day, cap, history);
    const tally = { day, graded: plan.length, introduced: 0, recalled: 0, setAside: 0 };
    for (const card of plan) {
      const outcome = player.solves(card, day) ? 'right' : 'wrong';
      const grade = gradeFor([outcome]);
      if (!card.memory) {
        studied.push(card);
        tally.introduced++;
      } else if (outcome === 'right') tally.recalled++;
      card.log.push({ day, outcome, grade });
      card.memory = replayLog(card.log) ?? null;
      if (card.memory && keepsLapsing(card.memory, grade)) {
        studied = studied.filter((other) => other !== card);
        tally.setAside++;
      }
    }
    history.push({ ...tally, backlog: studied.filter((card) => isDue(card, day)).length });
  }
  return history;
}

export function mean(days: SimulatedDay[], figure: Exclude<keyof SimulatedDay, 'day'>): number {
  return days.reduce((sum, day) => sum + day[figure], 0) / days.length;
}
