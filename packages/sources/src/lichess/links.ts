import type { Link } from '../link.ts';

const ID = '([A-Za-z0-9]{8})';
const END = '(?![A-Za-z0-9-])';
const GAME = new RegExp(
  `^/(?:embed/)?(?:game/(?:export/)?)?${ID}(?:[\\w-]{4})?${END}(?:/(?:white|black))?(?:/analysis)?(?!/\\w)`,
);
const STUDY = new RegExp(`^/study/(?:embed/)?${ID}${END}(?:/${ID}${END})?`);
const BROADCAST = new RegExp(`^(?:/embed)?/broadcast/[^/]+/[^/]+/${ID}${END}(?:/${ID}${END})?`);
/** Pages whose names have the shape of a game's id. Any others answer 404. */
const PAGES = new Set('training analysis insights practice features password streamer timeline'.split(' '));

export function lichessLink(path: string): Link {
  const [, studyId, chapterId] = STUDY.exec(path) ?? [];
  if (studyId && chapterId) return { site: 'lichess', kind: 'study', studyId, chapterId };
  if (studyId) return notAGame("That is a whole study. Send one chapter's link, from the study's Share tab.");

  const [, roundId, boardId] = BROADCAST.exec(path) ?? [];
  if (roundId && boardId) return { site: 'lichess', kind: 'broadcast', studyId: roundId, chapterId: boardId };
  if (path.startsWith('/broadcast/')) return notAGame("That is a whole broadcast. Send one board's link.");

  const [, id] = GAME.exec(path) ?? [];
  if (id && !PAGES.has(id)) return { site: 'lichess', kind: 'game', id };
  return notAGame('That Lichess page is not a game. Open the game and send its link, or send its PGN.');
}

function notAGame(explanation: string): Link {
  return { site: 'lichess', kind: 'not-a-game', explanation };
}
