import { answerTo, labels, tap } from '../../../e2e/gestures.ts';
import type { Message } from '../../../stand-ins/discord/index.ts';
import { puzzleIn } from '../../load/seed.ts';
import type { Visit } from '../club.ts';
import { moveToSearch } from '../material.ts';
import { Hands } from './hands.ts';

const isAnimated = ({ pictures }: Message): boolean => pictures.some(({ name }) => name.endsWith('.gif'));
export const ANIMATION = { kind: 'animation', shows: isAnimated } as const;

/** Only the last move is timed, which does the most: it is graded, and brings the next puzzle. */
async function solve(visit: Visit, me: Hands, message: Message): Promise<void> {
  const { user } = visit;
  const { steps } = puzzleIn(message, visit.puzzles).puzzle;
  for (const step of steps) {
    const [from, to] = step.answers[0]?.match(/../g) ?? [];
    const square = () => user.click(message, new RegExp(`(^|${from}→)${to}`));
    if (labels(message).some((label) => label.endsWith(` ${from}`)))
      await me.do('Puzzle: a piece', () => user.click(message, ` ${from}`));
    if (step === steps.at(-1)) await me.do('Puzzle: the right move', square);
    else await answerTo(square());
  }
}

export async function train(visit: Visit): Promise<void> {
  const { user, hall, time } = visit;
  const me = new Hands(visit);
  const puzzle = await me.run('/puzzle');
  await solve(visit, me, puzzle);
  await me.press('Puzzle', puzzle, 'See why');
  await me.press('Puzzle', puzzle, 'Play the line', ANIMATION);
  await tap(user, puzzle, 'Go on');
  const wrong = { 'Type your move': moveToSearch(puzzleIn(puzzle, visit.puzzles)) };
  await me.press('Puzzle', puzzle, 'Hint');
  await me.do(
    'Puzzle: a typed move that needs a search',
    () => user.submit(user.click(puzzle, 'Type it'), wrong),
    { kind: 'search' },
  );
  await me.press('Puzzle', puzzle, 'Solution');
  await me.press('Puzzle', puzzle, 'Next');
  await me.press('Puzzle', puzzle, 'Drop card');

  const theme = await time('Suggesting themes', 'tap', async () => {
    const [first] = await user.autocomplete(hall, '/puzzle', { theme: '' });
    if (!first) throw new Error('None was suggested.');
    return first.value;
  });
  await me.run('/puzzle', { theme });
  await me.press('Puzzle of the day', visit.clubPuzzle, 'Solve it');
  await me.do('`/puzzle` in a DM', () => user.run(user.dm, '/puzzle', { theme }));
  await time('Puzzle: a word typed in a DM', 'tap', () =>
    user.dm.waitFor('💡', { after: user.say(user.dm, 'hint') }),
  );

  const shelf = await me.run('/cards');
  await me.pick("Cards: a card's board", shelf, 'cards-pick:card');
  await me.press('Cards', shelf, 'Drop card');
}

export async function lookBack(visit: Visit): Promise<void> {
  const { user, isVeteran } = visit;
  const me = new Hands(visit);
  const stats = await me.run('/stats', {}, { kind: 'picture' });
  const drill = labels(stats).find((label) => label.startsWith('Drill'));
  // One game shows no weakness, and fills no page.
  if (isVeteran) await me.do("Stats: a weakness's drill", () => user.click(stats, drill ?? 'Drill'));
  const games = await me.run('/games');
  if (isVeteran) await me.press('Games', games, 'Next');
  await me.pick('Games: a review', games, 'open-play', { kind: 'picture' });
  await me.run('/games', { side: 'Black', opening: 'gambit' });
  const board = await me.run('/leaderboard');
  for (const name of ['Streak', 'Accuracy', 'Most improved'])
    await me.do(`Leaderboard: ${name}`, () => user.choose(board, name));
}
