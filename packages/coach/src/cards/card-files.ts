import { boardRows } from '@blunderdeck/engine/diagram';
import { numberedLine, sideToMove, writePgn } from '@blunderdeck/engine/game';
import { MOTIF_NAMES } from '@blunderdeck/engine/tactics';
import { taskOf } from '../training/sitting-view.ts';
import type { FullCard } from './shelf.ts';

export function cardsAsPgn(own: FullCard[]): string {
  return own
    .map(({ found, game }) =>
      writePgn({
        tags: {
          Event: 'Blunderdeck card',
          Site: game.url ?? '?',
          White: game.white.name,
          Black: game.black.name,
          Result: '*',
        },
        startFen: found.puzzle.steps[0].fen,
        comment: taskOf(found, 0),
        moves: found.puzzle.line.map((san, index) => ({
          san,
          comment: index === 0 ? found.explanation : undefined,
        })),
      }),
    )
    .join('\n');
}

// The variation selector keeps phones from drawing the black pawn as an emoji.
const FIGURINES: Record<string, string> = {
  ...{ K: '♔', Q: '♕', R: '♖', B: '♗', N: '♘', P: '♙' },
  ...{ k: '♚', q: '♛', r: '♜', b: '♝', n: '♞', p: '♟\uFE0E' },
};

function htmlBoard(fen: string): string {
  const rows = boardRows(fen, sideToMove(fen)).map((row, rank) => {
    const cells = row.map((piece, file) => {
      const shade = (rank + file) % 2 === 0 ? '#f0d9b5' : '#b58863';
      return `<td width=36 height=36 bgcolor=${shade}>${piece ? FIGURINES[piece] : ''}</td>`;
    });
    return `<tr>${cells.join('')}</tr>`;
  });
  return `<table cellspacing=0 style='margin:auto;font-size:26px;color:#000;text-align:center'>${rows.join('')}</table>`;
}

/** Anki's text format with file headers. Every field is our own wording: no player's name gets into the HTML. */
export function ankiDeck(own: FullCard[]): string {
  const headers = [
    '#separator:tab',
    '#html:true',
    '#notetype:Basic',
    '#deck:Blunderdeck',
    '#guid column:1',
    '#tags column:4',
  ];
  const notes = own
    .filter(({ card }) => card.status !== 'dropped')
    .map(({ card, found }) => {
      const { fen } = found.puzzle.steps[0];
      const front = `${htmlBoard(fen)}<p>${taskOf(found, 0)} ${sideToMove(fen) === 'white' ? 'White' : 'Black'} to move.</p>`;
      const back = `<p><b>${numberedLine(fen, found.puzzle.line)}</b></p><p>${found.explanation}</p>`;
      const tag = card.motif ? MOTIF_NAMES[card.motif].replaceAll(' ', '-') : '';
      return [`blunderdeck ${card.positionKey}`, front, back, tag].join('\t');
    });
  return `${[...headers, ...notes].join('\n')}\n`;
}
