import type { Game } from '@blunderdeck/chess';
import { boardRows, numberedLine, sideToMove, writePgn } from '@blunderdeck/chess';
import type { GamePuzzle, Motif } from '@blunderdeck/engine/terms';
import { taskWords, toMoveWords } from './english/sitting.ts';
import { MOTIF_NAMES } from './english/topics.ts';
import { explainPuzzle } from './explanations.ts';
import { taskAt } from './sitting.ts';

export function cardAsPgn({
  card,
  found,
  game,
}: {
  card?: { borrowed?: boolean };
  found: GamePuzzle;
  game: Game;
}): string {
  return writePgn({
    tags: {
      Event: 'Blunderdeck card',
      Site: game.url ?? '?',
      White: game.white.name,
      Black: game.black.name,
      Result: '*',
    },
    startFen: found.puzzle.steps[0].fen,
    comment: taskWords(taskAt(found, 0, card?.borrowed)),
    moves: found.puzzle.line.map((san, index) => ({
      san,
      comment: index === 0 ? explainPuzzle(found, card?.borrowed ? 'neutral' : undefined) : undefined,
    })),
  });
}

// The variation selector keeps phones from drawing the black pawn as an emoji.
const FIGURINES: Record<string, string> = {
  ...{ K: '♔', Q: '♕', R: '♖', B: '♗', N: '♘', P: '♙' },
  ...{ k: '♚', q: '♛', r: '♜', b: '♝', n: '♞', p: '♟\uFE0E' },
};

// One background for all the squares keeps a file of thousands of cards small enough to send.
const BOARD_STYLE =
  'width:288px;margin:auto;table-layout:fixed;font-size:26px;color:#000;text-align:center;background:repeating-conic-gradient(#b58863 0 25%,#f0d9b5 0 50%) 0 0/25% 25%';

function htmlBoard(fen: string): string {
  const rows = boardRows(fen, sideToMove(fen)).map(
    (row) => `<tr height=36>${row.map((piece) => `<td>${piece ? FIGURINES[piece] : ''}`).join('')}`,
  );
  return `<table cellspacing=0 cellpadding=0 style='${BOARD_STYLE}'>${rows.join('')}</table>`;
}

export const ANKI_HEADERS =
  '#separator:Tab\n#html:true\n#notetype:Basic\n#deck:Blunderdeck\n#tags column:3\n';

/**
 * A line of Anki's text format. Anki knows a note again by its first field, which therefore holds
 * the FEN. Every field is our own wording: no player's name gets into the HTML.
 */
export function ankiNote({
  card,
  found,
}: {
  card: { positionKey: string; motif: Motif | null; borrowed?: boolean };
  found: GamePuzzle;
}): string {
  const { fen } = found.puzzle.steps[0];
  const task = `${taskWords(taskAt(found, 0, card.borrowed))} ${toMoveWords(sideToMove(fen), false, { strong: String })}`;
  const front = `${htmlBoard(fen)}<p>${task}</p><small>${card.positionKey}</small>`;
  const back = `<p><b>${numberedLine(fen, found.puzzle.line)}</b></p><p>${explainPuzzle(found, card.borrowed ? 'neutral' : undefined)}</p>`;
  const tag = card.motif ? MOTIF_NAMES[card.motif].replaceAll(' ', '-') : '';
  return `${[front, back, tag].join('\t')}\n`;
}
