const BAR_WIDTH = 24;

/** One bar for several jobs, on standard error. Draws nothing unless that is a terminal. */
export class ProgressBar {
  readonly #fractions: number[];
  #drawn = '';

  constructor(jobs: number) {
    this.#fractions = Array(jobs).fill(0);
  }

  update(job: number, fraction: number): void {
    this.#fractions[job] = Math.max(fraction, this.#fractions[job] ?? 0);
    const jobs = this.#fractions.length;
    const done = this.#fractions.reduce((sum, each) => sum + each, 0) / jobs;
    const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const finished = this.#fractions.filter((each) => each === 1).length;
    this.#draw(`Reviewing ${bar} ${Math.floor(done * 100)}%${jobs > 1 ? `  ${finished}/${jobs} games` : ''}`);
  }

  /** Makes room for other output. The next update brings the bar back. */
  clear(): void {
    this.#draw('');
  }

  #draw(line: string): void {
    const { stderr } = process;
    if (!stderr.isTTY || line === this.#drawn) return;
    this.#drawn = line;
    stderr.cursorTo(0);
    // A line that wrapped could not be drawn over.
    stderr.write(stderr.columns ? line.slice(0, stderr.columns - 1) : line);
    stderr.clearLine(1);
  }
}
