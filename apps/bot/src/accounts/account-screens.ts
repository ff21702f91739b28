import { IMPORTED_GAMES, type ImportState, type LinkedAccount, SITE_NAMES } from '@blunderdeck/coach';
import { id } from '../layout/ids.ts';
import { button, row, type Screen, screen, text } from '../layout/screen.ts';
import { nameOf, small } from '../layout/words.ts';

const CODE_PLACES = { lichess: "your profile's Biography", chesscom: "your profile's Location" } as const;

const IMPORT_LINES: Record<ImportState, string> = {
  working: '**I am reviewing your recent games.** Your first puzzle will be ready here in a moment.',
  'has-puzzle': '**Your first puzzle is ready.** More follow as I get through your games.',
  empty:
    '**I found nothing to make a puzzle of** in your recent games. Follow new games, and I will keep looking.',
};

export function accountTitle({ site, displayName }: Pick<LinkedAccount, 'site' | 'displayName'>): string {
  return `**${nameOf(displayName)}** on ${SITE_NAMES[site]}`;
}

function standingLine(account: LinkedAccount): string {
  if (account.verified)
    return `You are verified as ${accountTitle(account)}. You can take the code out of your profile.`;
  if (account.contested)
    return `Someone else has verified ${accountTitle(account)}. If it is yours, verify it to take it back.`;
  return `You are linked to ${accountTitle(account)}. Whenever one of your games is reviewed, your errors become puzzles.`;
}

export function accountScreen(account: LinkedAccount, importing?: ImportState): Screen {
  const { verified, contested, followedSince, code, site } = account;
  const following = followedSince !== null;
  return screen(
    text(
      standingLine(account),
      importing && IMPORT_LINES[importing],
      following && 'I follow your new games, and make puzzles of them quietly.',
      following && small('If you stop following, your games so far leave the accuracy boards.'),
    ),
    !contested &&
      row(
        importing === undefined &&
          button(`Import my last ${IMPORTED_GAMES} games`, id('import', account.id), 'main'),
        importing !== undefined &&
          importing !== 'empty' &&
          button('Start training', id('train-import'), 'good'),
        button(
          following ? 'Stop following' : 'Follow new games',
          id('follow', account.id, following ? 'off' : 'on'),
        ),
      ),
    !verified &&
      text(
        small(
          `To prove that it is yours, which the accuracy boards need, put this code in ${CODE_PLACES[site]} and tap Verify:`,
        ),
        `\`${code}\``,
      ),
    !verified && row(button('Verify', id('verify', account.id))),
  );
}

export function importScreen(state: Exclude<ImportState, 'has-puzzle'>): Screen {
  return screen(text(IMPORT_LINES[state]));
}
