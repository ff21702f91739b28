import type { Habit, Motif, Phase } from '@blunderdeck/engine/terms';
import type { DiagnosisView, Stats, WeaknessTopic, WeaknessView } from '../views/progress.ts';
import { counted, percent, SIDE_NAMES } from './common.ts';
import { HABIT_WORDS } from './topics.ts';

/** All that is said of a weakness. */
export interface WeaknessWords {
  title: string;
  cost: string;
  evidence: string;
  trend?: string;
  advice: string;
  /** The label of its button. None without cards. */
  drill?: string;
}

type Naming = [title: string, advice: string];

/** Fewer games or moves than these make a figure that means nothing. */
const LEAST = { games: 3, moves: 20 };

/** A theme counts both ways, allowed and missed, so its advice does too. */
const THEMES: Record<Motif, Naming> = {
  hangingPiece: [
    'Hanging pieces',
    'Before each move, look for a piece that can be taken for free: yours, then theirs.',
  ],
  fork: ['Forks', 'Look for squares from which one piece would attack two, above all with a check.'],
  pin: ['Pins', 'Notice every piece that stands in line with its king or queen: it cannot move or guard.'],
  skewer: ['Skewers', 'Notice when a king or queen stands in line with a piece behind it.'],
  discoveredAttack: [
    'Discovered attacks',
    'When a piece stands in front of a bishop, rook or queen, ask what happens if it moves away.',
  ],
  trappedPiece: ['Trapped pieces', 'Before a piece goes deep or to the edge, count its ways back.'],
  backRankMate: [
    'Back-rank mates',
    'Look for a king shut in behind its pawns, and give your own a square to escape to.',
  ],
  mate: ['Checkmates', 'When either king has few squares, go through every check before you move.'],
  ignoredThreat: ['Overlooked threats', HABIT_WORDS.seeThreats.advice],
  defender: [
    'Removing the defender',
    'When a piece has one guard, ask whether that guard can be taken or chased away.',
  ],
  inBetweenMove: ['In-between moves', 'Before you count on a recapture, look for a check that comes first.'],
  counting: ['Miscounted exchanges', HABIT_WORDS.countTrades.advice],
  combination: ['Short combinations', 'Follow each check and capture to its end, for both sides.'],
  threat: ['Strong threats', 'Look for moves that attack something bigger, for them and for you.'],
  kingSafety: ['King safety', HABIT_WORDS.guardKing.advice],
  trade: [
    'Choosing trades',
    'Trade pieces when you are ahead, and keep them when you are behind or attacking.',
  ],
  passedPawn: ['Passed pawns', 'Count the moves that each passed pawn needs, and see who can stop it.'],
  endgame: ['Endgame technique', HABIT_WORDS.playEndgame.advice],
  opening: ['Developing your pieces', 'Bring out your knights and bishops and castle before you attack.'],
  activity: ['Idle pieces', HABIT_WORDS.usePieces.advice],
  draw: [
    'Stalemates and other draws',
    'Ahead, check that they have a move and no endless checks. Behind, look for both.',
  ],
};

const HABIT_TITLES: Record<Habit, string> = {
  seeThreats: 'Overlooking their threats',
  checkSafety: 'Playing unsafe moves',
  lookForTactics: 'Missing your chances',
  countTrades: 'Misjudging trades',
  guardKing: 'Leaving your king open',
  usePieces: 'Leaving pieces idle',
  playEndgame: 'King and pawn play',
};

const PHASE_ADVICE: Record<Phase, string> = {
  opening: 'Slow down in the first ten moves: bring out your pieces, castle, and check what is attacked.',
  middlegame: 'Spend your time here: look at checks, captures and threats for both sides on every move.',
  endgame: HABIT_WORDS.playEndgame.advice,
};

const OTHERS: Record<Exclude<WeaknessTopic['type'], 'kind' | 'habit' | 'phase' | 'opening'>, Naming> = {
  rushed: [
    'Moving too fast',
    'When you have chosen a move, take five more seconds to check that it is safe.',
  ],
  'time-trouble': [
    'Time trouble',
    'Play the easy moves faster, or choose games that add a few seconds with each move.',
  ],
  thrown: ['Letting wins slip', 'When you are winning, stop their threats first, then trade pieces.'],
  unsaved: [
    'Not fighting back',
    'When you are losing, play on, keep pieces on the board and make threats: opponents blunder too.',
  ],
  timeouts: [
    'Losing on time',
    'Look at the clock every few moves, or choose games that add time with each move.',
  ],
};

function namingOf(topic: WeaknessTopic): Naming {
  switch (topic.type) {
    case 'kind':
      return THEMES[topic.kind];
    case 'habit':
      return [HABIT_TITLES[topic.habit], HABIT_WORDS[topic.habit].advice];
    case 'phase':
      return [`The ${topic.phase}`, PHASE_ADVICE[topic.phase]];
    case 'opening':
      return [
        `${topic.opening} as ${SIDE_NAMES[topic.color]}`,
        'Open those reviews, and learn one better move where you first went wrong.',
      ];
    default:
      return OTHERS[topic.type];
  }
}

function evidenceOf(weakness: WeaknessView): string {
  const [share, usual] = [percent(weakness.share), percent(weakness.usualShare)];
  const others = `against ${usual} for most players`;
  switch (weakness.type) {
    case 'kind':
    case 'habit':
      return `Behind ${share} of your errors with a clear cause, ${others}.`;
    case 'phase':
      return `${share} of what you give away goes here, ${others}.`;
    case 'opening': {
      const { firstWrong, color } = weakness;
      if (!firstWrong) return `It has ${usual} of your opening moves, but ${share} of your opening errors.`;
      const move = `${Math.ceil(firstWrong.ply / 2)}${color === 'white' ? '.' : '...'} ${firstWrong.move}`;
      return `You went wrong with ${move} in ${counted(firstWrong.games, 'game')}.`;
    }
    case 'rushed':
      return `${share} of your errors were played fast with time to spare, ${others}.`;
    case 'time-trouble':
      return `${share} of your errors came with little time left, ${others}.`;
    case 'thrown':
      return `You failed to win ${share} of your winning positions, ${others}.`;
    case 'unsaved':
      return `You went on to lose ${share} of your losing positions, ${others}.`;
    case 'timeouts':
      return `You lost ${share} of your games on time, ${others}.`;
  }
}

function trendText({ before, lately, direction }: NonNullable<WeaknessView['trend']>): string {
  if (direction === 'steady') return 'No clear change yet.';
  if (direction === 'growing') return 'Getting worse: it costs more in your later games.';
  return `Getting better: it costs ${percent(1 - lately / before)} less in your later games.`;
}

export function weaknessWords(weakness: WeaknessView): WeaknessWords {
  const [title, advice] = namingOf(weakness);
  return {
    title,
    cost: `${counted(Math.round(weakness.points), 'point')} a game`,
    evidence: evidenceOf(weakness),
    trend: weakness.trend && trendText(weakness.trend),
    advice,
    drill: weakness.hasCards ? `Drill: ${title}` : undefined,
  };
}

export const PROGRESS_WORDS = {
  title: 'What to work on',
  lossPerMove: 'Points given away per move',
};

/** What the weaknesses rest on, or why there are none. */
export function diagnosisNote({ games, gamesNeeded, weaknesses }: DiagnosisView): string {
  if (gamesNeeded > 0)
    return `After ${counted(gamesNeeded, 'more game')} I can start to look for your weaknesses.`;
  if (weaknesses.length === 0)
    return `No one weakness stands out in your last ${games} games. I name one only when it is more than chance, which often takes 20 games or more.`;
  return `From your last ${games} games. Points are the winning chances that you lose this way beyond what is usual: 100 make a whole game.`;
}

/** The phases with enough moves to compare. */
export function phaseLosses({ gamesNeeded, lossPerMove }: DiagnosisView): DiagnosisView['lossPerMove'] {
  const played = lossPerMove.filter(({ moves }) => moves >= LEAST.moves);
  return gamesNeeded === 0 && played.length > 1 ? played : [];
}

/** How the player's won and lost positions ended. */
export function outcomeFacts({ gamesNeeded, won, lost }: DiagnosisView): string[] {
  if (gamesNeeded > 0) return [];
  return [
    won.games >= LEAST.games &&
      `You won ${won.games - won.thrown} of the ${won.games} games in which you were winning.`,
    lost.games >= LEAST.games &&
      `You saved ${lost.saved} of the ${lost.games} games in which you were losing.`,
  ].filter((fact) => fact !== false);
}

export function practiceText(calendar: Stats['calendar']): string {
  return `${counted(calendar.filter(({ count }) => count > 0).length, 'day')} in ${Math.ceil(calendar.length / 7)} weeks`;
}
