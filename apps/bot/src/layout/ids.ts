/** Each has one handler. An id holds all that its handler needs, so buttons outlive restarts. */
export type Action =
  | 'claim'
  | 'unclaim'
  | 'ask-name'
  | 'claim-name'
  | 'unclaim-name'
  | 'train-game'
  | 'train-side'
  | 'moments'
  | 'moment'
  | 'details'
  | 'pgn'
  | 'delete'
  | 'open-game'
  | 'games-page'
  | 'ask-username'
  | 'username'
  | 'train'
  | 'pick'
  | 'move'
  | 'act'
  | 'ask-move'
  | 'typed'
  | 'daily'
  | 'daily-set'
  | 'cards'
  | 'shelve'
  | 'verify'
  | 'import'
  | 'train-import'
  | 'follow'
  | 'board'
  | 'board-pick'
  | 'listed'
  | 'setup'
  | 'forget'
  | 'help';

export function id(action: Action, ...values: (string | number)[]): string {
  return [action, ...values].join(':');
}

export function parseId(customId: string): { action: string; values: string[] } {
  const [action = '', ...values] = customId.split(':');
  return { action, values };
}
