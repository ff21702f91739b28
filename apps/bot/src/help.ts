import { POINTS_RULE } from '@blunderdeck/coach';
import { slash } from './definitions.ts';
import type { Feature, Runtime } from './feature.ts';
import { id } from './layout/ids.ts';
import { button, row, type Screen, say, screen, text } from './layout/screen.ts';
import { small } from './layout/words.ts';

function howToSend({ readsMessages }: Runtime): string {
  const inChat = readsMessages
    ? 'Paste a Lichess or Chess.com game link'
    : 'Mention me with a Lichess or Chess.com game link';
  return `${inChat}, or use \`/review\``;
}

export function helpScreen(runtime: Runtime): Screen {
  return say(
    `1. **Review.** ${howToSend(runtime)}.`,
    '2. **Keep your errors.** Tap the side that you played, or `/link` your account, and they become puzzles.',
    '3. **Solve.** `/puzzle` brings each one back just before you would forget it.',
    '4. **Make it a habit.** `/daily` sends them to your DMs, and `/stats` shows what repeats.',
    `5. **Climb the \`/leaderboard\`.** ${POINTS_RULE}`,
  );
}

export function helloScreen(runtime: Runtime): Screen {
  return screen(
    text(
      "**Hello, I'm Blunderdeck.** I review your chess games and turn your own blunders into puzzles.",
      `To start: ${howToSend(runtime)}.`,
      small('Server managers can choose my channels and a leaderboard with /setup.'),
    ),
    row(button('How it works', id('help'))),
  );
}

export const help: Feature = {
  commands: [
    {
      definition: slash('help', 'How Blunderdeck works'),
      placement: 'private',
      run: async (call) => void (await call.reply.show(helpScreen(call))),
    },
  ],
  controls: {
    help: { placement: 'private', run: async (call) => void (await call.reply.show(helpScreen(call))) },
  },
};
