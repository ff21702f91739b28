import { plainText } from '../plain-text.ts';
import { quoted } from '../refusal.ts';
import { GameText } from './game-text.ts';
import { Signs } from './signs.ts';
import {
  BRACE_END,
  glance,
  holdsNumberedMove,
  LINE_END,
  LOOKAHEAD,
  LOOKBEHIND,
  nextGameStart,
  type Token,
  tokenAt,
} from './tokens.ts';

/** Small enough that the costliest piece takes a few milliseconds. */
const PIECE_LENGTH = 4096;
const KEPT_COMMENT_LENGTH = 2000;

interface Open {
  game: GameText;
  signs: Signs;
  comment?: { kind: 'brace' | 'semicolon' | 'escape'; text: string };
}

/** Finds the games in a text that arrives in pieces, without the prose around them. It keeps only a few pieces. */
export class PgnSplitter {
  /** Tags are cut from this, since they hold people's names. */
  #source = '';
  #plain = '';
  #at = 0;
  #open?: Open;
  #finished: GameText[] = [];

  /** Gives the games that this piece completes. */
  push(piece: string): GameText[] {
    const kept = Math.max(0, this.#at - LOOKBEHIND);
    this.#source = this.#source.slice(kept) + piece;
    this.#plain = this.#plain.slice(kept) + plainText(piece);
    this.#at -= kept;
    this.#readTo(this.#plain.length - LOOKAHEAD);
    return this.#finished.splice(0);
  }

  end(): GameText[] {
    this.#readTo(this.#plain.length);
    if (this.#open?.comment) this.#closeComment(this.#open, false);
    this.#finish();
    return this.#finished.splice(0);
  }

  #readTo(limit: number): void {
    while (this.#at < limit) {
      if (!this.#open) this.#findGame(limit);
      else if (this.#open.comment) this.#readComment(this.#open, this.#open.comment, limit);
      else this.#readToken(this.#open, tokenAt(this.#plain, this.#at));
    }
  }

  #findGame(limit: number): void {
    this.#at = Math.min(limit, nextGameStart(this.#plain, this.#at) ?? limit);
    if (this.#at === limit) return;
    const before = this.#plain.slice(Math.max(0, this.#at - LOOKBEHIND), this.#at);
    const game = new GameText(/(?:^|\n)[^\p{L}\p{N}\n]{0,9}$/u.test(before));
    this.#open = { game, signs: new Signs(game, before.slice(-1)) };
  }

  #readToken(open: Open, token: Token): void {
    const { game, signs } = open;
    const { kind, start, end } = token;
    if (kind !== 'skip' && game.isOverAt(token)) {
      this.#finish();
      return;
    }
    this.#at = end;
    if (kind === 'skip' || kind === 'figure') return;
    if (kind === 'tag') game.addTag(this.#source.slice(start, end));
    else if (kind === 'brace' || kind === 'escape') open.comment = { kind, text: '' };
    else if (kind === 'semicolon') {
      if (!signs.isSeparator(this.#plain, token)) open.comment = { kind, text: '' };
    } else if (kind === 'fence') {
      if (signs.closesGame(this.#plain, token)) this.#finishEarly(game);
    } else if (kind === 'star') {
      if (signs.isResult(this.#plain, token)) game.result = '*';
    } else if (kind === 'number' && game.depth === 0 && this.#plain[end] === ')') {
      // "1) e4 e5"
      game.add(token);
      this.#at++;
    } else game.add(token);
    if (game.result) this.#finishEarly(game);
  }

  #readComment(open: Open, comment: NonNullable<Open['comment']>, limit: number): void {
    const ending = comment.kind === 'brace' ? BRACE_END : LINE_END;
    ending.lastIndex = this.#at;
    const found = ending.exec(this.#plain);
    const end = Math.min(limit, found?.index ?? limit);
    comment.text = (comment.text + this.#plain.slice(this.#at, end)).slice(-KEPT_COMMENT_LENGTH);
    this.#at = end;
    if (!found || end === limit) return;
    this.#at += found[0].length;
    this.#closeComment(open, found[0] === '}');
  }

  #closeComment(open: Open, byBrace: boolean): void {
    const { game, comment: { kind, text = '' } = {} } = open;
    open.comment = undefined;
    game.addComment(text);
    if (kind === 'brace') game.hasOpenComment ||= !byBrace;
    else if (game.depth === 0) {
      if (holdsNumberedMove(text) || glance(text, 0)[0]?.kind === 'move') game.commentedMoves ??= text.trim();
    }
  }

  /** At a result or a fence, which a comment on the ending or some stray moves may follow. */
  #finishEarly(game: GameText): void {
    const after = this.#plain.slice(this.#at, this.#at + 200);
    game.addComment(/^ *(?:\{[^}]*|[A-Za-z (]*)/.exec(after)?.[0] ?? '');
    const [next] = glance(after, 0);
    if (
      next?.kind === 'move' &&
      /\d|O/.test(next.text) &&
      (nextGameStart(`.${after}`, 0) ?? Infinity) > next.start + 1
    ) {
      game.note(
        `${quoted(after.slice(next.start).split('\n')[0] ?? '', 40)} comes after the game's end, and was not reviewed.`,
      );
    }
    this.#finish();
  }

  #finish(): void {
    if (!this.#open) return;
    this.#open.game.finish();
    this.#finished.push(this.#open.game);
    this.#open = undefined;
  }
}

export function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; start += PIECE_LENGTH)
    yield text.slice(start, start + PIECE_LENGTH);
}
