import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';

const { resolve } = createRequire(import.meta.url);
const REGULAR_FILE = resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
const BOLD_FILE = resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');
const regularFont = openSync(REGULAR_FILE) as Font;
const boldFont = openSync(BOLD_FILE) as Font;

export const FONT_FAMILY = 'DejaVu Sans';
export const FONT_FILES = [REGULAR_FILE, BOLD_FILE];

export interface Face {
  size: number;
  bold?: boolean;
}

export function hasGlyphs(content: string): boolean {
  return [...content].every((character) => {
    const codePoint = character.codePointAt(0) ?? 0;
    return regularFont.hasGlyphForCodePoint(codePoint) && boldFont.hasGlyphForCodePoint(codePoint);
  });
}

/** Without kerning or Arabic joining, which nearly always make text narrower. */
export function textWidth(content: string, { size, bold }: Face): number {
  const font = bold ? boldFont : regularFont;
  const units = font.glyphsForString(content).reduce((sum, glyph) => sum + glyph.advanceWidth, 0);
  return (units * size) / font.unitsPerEm;
}
