import { COLORS, TIME_CLASSES } from '@blunderdeck/chess';
import { SCALE_NAMES } from '@blunderdeck/engine/review';
import { EFFORTS } from '@blunderdeck/engine/search';
import { MOTIF_NAMES, OUTCOMES, SHELVES } from '@blunderdeck/present';
import { InvalidArgumentError, Option, program } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import type { Settings } from './settings.ts';
import { endQuietlyOnClosedPipes, reportFailure } from './terminal/output.ts';

/** Loads a command only when it is run, so that none pays for another's database or Discord libraries. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run(settings: Settings, ...args: Args): Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const settings = (await import('./settings.ts')).loadSettings();
    await (await load()).run(settings, ...args);
  };
}

function wholeNumber(typed: string): number {
  if (/^[1-9]\d{0,8}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('It takes a whole number, from 1 up.');
}

program
  .name('blunderdeck')
  .description(`${manifest.description}.`)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how it is used.');

program
  .command('review')
  .description('review games: accuracy, the worst moves and why')
  .argument('<games...>', 'PGN files, Lichess or Chess.com links, or - for standard input')
  .addOption(new Option('--effort <effort>', 'how hard to search').choices(EFFORTS).default('standard'))
  .addOption(
    new Option('--scale <scale>', "how to score; by default, as the game's site does").choices(SCALE_NAMES),
  )
  .option('--as <side>', "keep the cards of white, black or a player's name, for `train`")
  .option('--mistakes', 'make puzzles of mistakes too, beside blunders and misses')
  .option('--last <games>', 'only the newest games of each file', wholeNumber)
  .option('--partial', 'review a game that has a wrong move, up to that move')
  .addOption(new Option('--json', 'print one line of JSON for each game').conflicts('pgn'))
  .option('--pgn', 'print each game as annotated PGN')
  .addOption(new Option('--png [file]', "also save the review's picture").preset('review.png'))
  .action(lazily(() => import('./review/command.ts')));

program
  .command('train')
  .description('solve the cards that are due, on a text board')
  .addOption(
    new Option('--motif <motif>', 'drill one theme, off the schedule').choices(Object.keys(MOTIF_NAMES)),
  )
  .addOption(new Option('--weakness <name>', 'drill a weakness that `stats` names').conflicts('motif'))
  .option('--cap <cards>', 'set how many cards a day holds, from now on', Number)
  .action(lazily(() => import('./train/command.ts')));

program
  .command('games')
  .description('list the games that you have kept, or open the review of one')
  .argument('[number]', "a game's number in the list", wholeNumber)
  .addOption(new Option('--result <result>', 'only games with this result').choices(OUTCOMES))
  .addOption(new Option('--side <side>', 'only games with this colour').choices(COLORS))
  .addOption(new Option('--speed <speed>', 'only games of this speed').choices(TIME_CLASSES))
  .option('--opening <name>', 'only this opening; part of its name will do')
  .option('--page <number>', 'which page of the list, newest first', wholeNumber)
  .addOption(new Option('--json', 'print the page, or the review, as JSON').conflicts('pgn'))
  .option('--pgn', 'print the review as annotated PGN')
  .action(lazily(() => import('./games/command.ts')));

program
  .command('stats')
  .description('show your progress, and what to work on')
  .option('--json', 'print it as JSON')
  .action(lazily(() => import('./stats/command.ts')));

program
  .command('export')
  .description('save your data as JSON, and your cards as PGN and for Anki, and print the paths')
  .argument('[folder]', 'where to put the files', '.')
  .option('--replace', 'replace the files of an earlier export')
  .action(lazily(() => import('./export/command.ts')));

program
  .command('web')
  .description('open the board in your browser: add games, review them and train')
  .option('--port <port>', 'where to listen, on this machine only (default: 8960)')
  .option('--no-open', 'only print the address')
  .action(lazily(() => import('./web/command.ts')));

const cardNumbers = (name: string, description: string): Option =>
  new Option(`--${name} <numbers...>`, description)
    .argParser((typed, earlier: number[] = []) => [...earlier, wholeNumber(typed)])
    .conflicts(['show', 'drop', 'restore', 'status', 'motif', 'page'].filter((other) => other !== name));

program
  .command('cards')
  .description('list your cards, or show, drop or restore some')
  .addOption(new Option('--status <status>', 'which cards to list').choices(SHELVES).default('active'))
  .addOption(new Option('--motif <motif>', 'list one theme').choices(Object.keys(MOTIF_NAMES)))
  .option('--page <page>', 'of the list, from 1', wholeNumber)
  .addOption(cardNumbers('show', 'print their boards'))
  .addOption(cardNumbers('drop', 'take them out of your deck'))
  .addOption(cardNumbers('restore', 'put them back, whether dropped, lapsed or retired'))
  .action(lazily(() => import('./cards/command.ts')));

program
  .command('start')
  .description('run the Discord bot, with workers inside it')
  .action(lazily(() => import('./service/start.ts')));

program
  .command('worker')
  .description('run analysis jobs only, for a bot on the same PostgreSQL')
  .action(lazily(() => import('./service/worker.ts')));

program
  .command('doctor')
  .description('check the token, intents, database and engine, and say how to mend each')
  .action(lazily(() => import('./doctor/command.ts')));

program
  .command('backup')
  .description('save everything to one file, and print its path')
  .argument('[file]', 'a new file, or a folder to put one in', '.')
  .action(lazily(() => import('./data/backup.ts')));

program
  .command('restore')
  .description('load a backup into either kind of database')
  .argument('<file>')
  .option('--replace', 'replace the data that is there, after saving a copy of it')
  .action(lazily(() => import('./data/restore.ts')));

endQuietlyOnClosedPipes();
await program.parseAsync().catch(reportFailure);
