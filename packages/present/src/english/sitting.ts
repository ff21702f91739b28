import type { Color } from '@blunderdeck/chess';
import type { Habit, Motif } from '@blunderdeck/engine/terms';
import { askingWords, clubTitle, clubTryWords } from '../club/trying.ts';
import type { CardEntry, Claim, ImportState } from '../views/deck.ts';
import type { Hint, PuzzleView, ResultView, SummaryView, Task } from '../views/sitting.ts';
import type { Voice } from '../voice.ts';
import { counted, inDays, SIDE_NAMES, sentences } from './common.ts';
import { HABIT_WORDS, MOTIF_NAMES } from './topics.ts';

export const OFFER_LABELS = {
  hint: 'Hint',
  reveal: 'Solution',
  drop: 'Drop card',
  easy: 'That was easy',
  next: 'Next',
  more: 'More',
  retry: 'Try again',
  'drop-previous': 'Drop card',
  keep: 'Keep card',
  plan: "Today's puzzles",
} as const;

export const LINE_LABELS = {
  solution: 'Play the line',
  error: 'Play the error',
  reply: 'Play the reply',
} as const;

/** Themes that are no blow to strike or to fear. */
const IDEAS: readonly Motif[] = ['counting', 'kingSafety', 'trade', 'endgame', 'opening', 'activity'];

const DANGERS: Partial<Record<Motif, string>> = {
  ignoredThreat: 'Your opponent has a threat. Find it first.',
  threat: "The game's move allowed a strong threat. Find one that does not.",
  combination: 'The danger is: losing material.',
};

export function placeWords({ place, club }: Pick<PuzzleView, 'place' | 'club'>): string {
  if (club) return clubTitle(club.day);
  return place ? `Puzzle ${place.number} of ${place.of}` : 'One more try, for practice';
}

export function toMoveWords(solver: Color, asOpponent: boolean, { strong }: Pick<Voice, 'strong'>): string {
  return `${strong(`${SIDE_NAMES[solver]} to move`)}${asOpponent ? " (your opponent's side)" : ''}.`;
}

export function taskWords(task: Task): string {
  return sentences(questionWords(task), task.rules);
}

function questionWords({ kind, played, reply, mateIn, isDecisive, isBorrowed }: Task): string {
  const mate = mateIn !== undefined && `Find mate in ${mateIn}.`;
  if (reply) return `Right so far. The reply is ${reply.san}. ${mate || 'What now?'}`;
  if (isBorrowed) return askingWords(mateIn);
  if (kind === 'find') return `You played ${played.san} here. ${mate || 'Find better.'}`;
  return sentences(
    `You played ${played.san}.`,
    mate || isDecisive ? 'How does it lose?' : 'What is the best reply?',
    mate,
  );
}

function themeHint(theme: Motif, isDanger: boolean): string {
  if (IDEAS.includes(theme)) return `Think about ${MOTIF_NAMES[theme]}.`;
  return (isDanger && DANGERS[theme]) || `The ${isDanger ? 'danger' : 'theme'} is: ${MOTIF_NAMES[theme]}.`;
}

export function hintWords({ theme, isDanger, square }: Hint): string {
  return sentences(
    theme
      ? themeHint(theme, isDanger)
      : "Look at every check, capture and threat: yours and your opponent's.",
    square && `Move the piece on ${square}.`,
  );
}

export function verdictWords({ outcome, move, stillWins, retried }: ResultView): string {
  if (!move) return 'Here is the solution.';
  if (outcome === 'wrong')
    return stillWins ? `${move.san} still wins, but there is better.` : `Not ${move.san}.`;
  return `${move.san} is right${outcome === 'hinted' ? ', with a hint' : retried ? ', on another try' : ''}.`;
}

function lessonOpening({ found: { kind, color }, swappedFrom: real, task }: ResultView): string {
  if (task.isBorrowed) return real ? 'The colours were swapped. On this board,' : 'In the game,';
  if (real)
    return `The colours were swapped: you were ${SIDE_NAMES[real.color]} in the game, and played ${real.played}. On this board,`;
  return kind === 'punish' ? `You were ${SIDE_NAMES[color]} in the game.` : 'In your game,';
}

export function lessonWords(view: ResultView, explanation: string): string {
  const theme = view.found.puzzle.motif ?? view.found.motif;
  return sentences(lessonOpening(view), explanation, theme && `Theme: ${MOTIF_NAMES[theme]}.`);
}

export function noDrillWords(wanted: Motif | undefined, themes: readonly { motif: Motif }[]): string {
  if (!wanted) return 'You have no cards for this drill.';
  return sentences(
    `You have no cards on this theme: ${MOTIF_NAMES[wanted]}.`,
    themes.length > 0 && `You have some on: ${themes.map(({ motif }) => MOTIF_NAMES[motif]).join(', ')}.`,
  );
}

export const RESULT_WORDS = {
  refutation: (line: string): string => `The reply is ${line}.`,
  solution: (line: string, isOtherAnswer: boolean): string =>
    `${isOtherAnswer ? 'Also good' : 'Solution'}: ${line}`,
  habit: (habit: Habit, { strong }: Voice): string =>
    `${strong(`${HABIT_WORDS[habit].name}.`)} ${HABIT_WORDS[habit].advice}`,
  after: (line: string): string => `After ${line}:`,
  tryAgain: 'Try again. Only the first try is graded.',
  dropped: ({ toRestoreCard }: Voice): string => sentences('Card dropped.', toRestoreCard),
};

export function scheduleWords(view: ResultView, voice: Voice): string {
  const { setAside, dueInDays, returns, grade, stage, mastered = 1 } = view;
  if (view.club) return clubTryWords(view.club);
  if (setAside) return sentences('This one keeps slipping, so I set it aside.', voice.toRestoreCard);
  if (stage === 'oversight') return 'Solved at first sight, so it was an oversight and needs no drilling.';
  if (stage === 'mastered')
    return `${voice.strong('Mastered!')} That makes ${mastered}. It returns only if you make the error again.`;
  if (stage === 'waiting')
    return sentences(returns && 'You get one more try at the end.', 'It comes back when your deck has room.');
  if (dueInDays === 0) return 'It is due again now.';
  return sentences(
    returns && 'You get one more try at the end.',
    grade === 'easy' && 'Marked easy.',
    dueInDays === undefined
      ? 'This was practice: its schedule is unchanged.'
      : `It comes back ${inDays(dueInDays)}.`,
  );
}

export function noCardsWords({ strong, toMakeCards }: Voice): string {
  return `${strong('You have no puzzles.')} They come from your own errors: ${toMakeCards}`;
}

export function summaryWords(
  view: SummaryView,
  voice: Voice,
): { headline: string; earned?: string; notes: string[] } {
  const { tried, solved, practiceOnly, streak, pointsToday, mastered, nextInDays } = view;
  if (tried === 0 && nextInDays === undefined && !view.hasRetired)
    return { headline: noCardsWords(voice), notes: [] };
  const idle = nextInDays === 0 ? 'New puzzles are ready.' : 'Nothing more is due today.';
  const hasEarned = !practiceOnly && pointsToday > 0;
  return {
    headline: voice.strong(tried === 0 ? idle : `Done: ${solved} of ${tried} solved at the first try.`),
    earned: hasEarned
      ? `Streak: ${counted(streak, 'day')} · ${counted(pointsToday, 'point')} today`
      : undefined,
    notes: [
      ...(mastered > 0 ? [`Mastered so far: ${counted(mastered, 'card')}.`] : []),
      ...(practiceOnly ? ['Drills earn no points and change no schedule.'] : []),
      ...(nextInDays === undefined ? [`More puzzles come with your next games: ${voice.toMakeCards}`] : []),
      ...(nextInDays ? [`Your next puzzles come ${inDays(nextInDays)}.`] : []),
    ],
  };
}

export function standingWords({ standing, dueInDays = 0 }: CardEntry): string {
  if (standing === 'scheduled') return `back ${inDays(dueInDays)}`;
  return {
    new: 'new',
    waiting: 'waiting for room',
    learning: 'learning',
    oversight: 'solved at first sight',
    mastered: 'mastered',
    dropped: 'dropped',
    'set-aside': 'set aside',
    lapsed: 'lapsed',
  }[standing];
}

export function claimWords({ color, cards, failed }: Claim, { strong }: Voice): string {
  const side = `You played ${SIDE_NAMES[color]}.`;
  if (failed) return `${side} I could not make this game's puzzles, through a fault of mine.`;
  if (cards === undefined) return `${side} Your puzzles will be ready in a moment.`;
  if (cards === 0) return `${side} None of your moves here makes a good puzzle, so your deck is unchanged.`;
  return `${side} ${strong(counted(cards, 'puzzle'))} from this game ${cards === 1 ? 'is' : 'are'} in your deck.`;
}

export function importWords(state: ImportState, { strong }: Voice): string {
  return {
    working: `${strong('Reviewing your recent games.')} Your first puzzle is on its way.`,
    delayed: `${strong('The site is not answering')}, so your import is delayed. I will keep trying.`,
    'has-puzzle': `${strong('A puzzle is ready.')} Any others from your games will join your deck by themselves.`,
    'no-puzzle': `${strong('Your recent games are reviewed.')} They add nothing to train today.`,
    'no-games': `${strong('I found no finished games')} of standard chess or Chess960 on that account.`,
    failed: `${strong('I could not finish some of your games')}, through a fault of mine. Import again to retry them.`,
  }[state];
}
