/** A tiny game, and the side that errs in it. */
export interface Lesson {
  moves: string;
  startFen?: string;
  side: 'White' | 'Black';
}

/** Ra8# is missed. White can also castle, and take on c3 with a pawn or a bishop. */
export const MISSED_MATE: Lesson = {
  moves: 'Rh2',
  startFen: '6k1/5ppp/8/8/8/2n5/1P1B4/R3K2R w K - 0 30',
  side: 'White',
};

/** Re8# is missed twelve times over. */
export const TWELVE_MATES: Lesson = {
  moves: 'f3 a6 g3 b6 h3 c6 f4 d6 g4 a5 h4 b5 f5 c5 g5 d5 h5 a4 Kg2 b4 Kg3 c4 Kg4',
  startFen: '7k/pppp2pp/8/8/8/8/5PPP/4R1K1 w - - 0 30',
  side: 'White',
};

export const HUNG_QUEEN: Lesson = { moves: 'e4 e5 Nf3 Qh4', side: 'Black' };

export const FREE_QUEEN: Lesson = {
  moves: 'Qd2',
  startFen: '2k5/8/2K5/8/3Q4/8/8/8 w - - 0 60',
  side: 'White',
};

export const UNDERPROMOTION: Lesson = {
  moves: 'fxg1=Q',
  startFen: 'rnbqk1nr/ppp2ppp/8/4P3/1BP5/8/PP2KpPP/RN1Q1BNR b kq - 1 7',
  side: 'Black',
};

export const MISSED_FORK: Lesson = {
  moves: 'h3',
  startFen: 'r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 30',
  side: 'White',
};

export const MATE_IN_TWO: Lesson = {
  moves: 'a3',
  startFen: '1rb2r2/5pkP/3p4/q1n5/6P1/1BP2P2/P2Q4/1K1R2NR w - - 0 23',
  side: 'White',
};

/** Qxf1# is missed, and taking the queen instead is mated. */
export const POISONED_QUEEN: Lesson = {
  moves: 'Rg8',
  startFen: '3r3k/6pp/3Q4/1q6/8/4P3/6PP/5R1K b - - 0 1',
  side: 'Black',
};
