import { readFileSync } from 'node:fs';

function read(path: string): string {
  return readFileSync(new URL(path, import.meta.url), 'utf8');
}

export const MINIATURE: string = `[White "Paul Keres"] [Black "Edward Arlamowski"] [Result "1-0"]
1. e4 c6 2. Nc3 d5 3. Nf3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0`;

export const LEGALL: string = `[White "Kermur de Légal"] [Black "Saint Brie"] [Result "1-0"]
1. e4 e5 2. Bc4 d6 3. Nf3 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0`;

/** The Lasker Trap, with the wrong promotion. */
export const LASKER_TRAP: string = `[White "White"] [Black "Black"] [Result "1-0"]
1. d4 d5 2. c4 e5 3. dxe5 d4 4. e3 Bb4+ 5. Bd2 dxe3 6. Bxb4 exf2+ 7. Ke2 fxg1=Q 8. Qxd8+ Kxd8 9. Rxg1 1-0`;

/** The Berlin draw, which many grandmasters have played move for move. */
export const FLAWLESS: string = `[White "White"] [Black "Black"] [Result "1/2-1/2"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Nxe4 5. d4 Nd6 6. dxe5 Nxb5 7. a4 Nbd4 8. Nxd4 Nxd4 9. Qxd4 d5
10. exd6 Qxd6 11. Qe4+ Qe6 12. Qd4 Qd6 13. Qe4+ Qe6 14. Qd4 Qd6 1/2-1/2`;

export const MARATHON: string = read('marathon.pgn');
export const IMMORTAL: string = read('../../examples/game.pgn');
export const RETI: string = read('../../examples/short.pgn');

export const AWKWARD_NAMES: string[] = [
  '@everyone **<b>_x_</b>** ||y||',
  '丁立人 Ёлкин محمد 🐴',
  'Wolfeschlegelsteinhausenbergerdorff the Unreasonably Long-Named',
];

export const AWKWARD: string = read('../../examples/opera.pgn')
  .replace(/(?<=\[White ").*(?=")/, `${AWKWARD_NAMES[0]} ${AWKWARD_NAMES[2]}`)
  .replace(/(?<=\[Black ").*(?=")/, `${AWKWARD_NAMES[1]}`);
