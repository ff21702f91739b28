export const THEME = {
  card: '#1b1e24',
  panel: '#292d36',
  rule: '#444a57',
  text: '#f3f4f6',
  muted: '#aab1bf',
  white: '#eceae4',
  black: '#101216',
  accent: '#7cc4ff',
  warm: '#ffc266',
} as const;

/** Cards are drawn at twice the width at which a phone shows them. */
export const CARD_WIDTH = 800;
export const MARGIN = 24;
export const CONTENT_WIDTH = CARD_WIDTH - 2 * MARGIN;
