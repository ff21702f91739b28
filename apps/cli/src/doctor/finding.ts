export interface Finding {
  subject: string;
  /** With a `warning`, the bot runs; with a `fault`, it does not. */
  state: 'ok' | 'warning' | 'fault';
  /** For trouble, it says how to mend it. */
  text: string;
}
