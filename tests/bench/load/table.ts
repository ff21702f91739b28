export interface Row {
  what: string;
  measured: string;
  /** None for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function ms(value: number): string {
  return `${Math.round(value)} ms`;
}

export function rowLine({ what, measured, target }: Row): string {
  return `| ${what} | ${measured} | ${target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : ''} |`;
}
