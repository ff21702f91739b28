import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { getPriority, setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { readSearch, searchCommands } from './protocol.ts';
import type { SearchRequest, SearchResult } from './searcher.ts';

export interface EngineOptions {
  /** A native Stockfish, in place of the bundled one. */
  stockfishPath?: string;
  /** Folders of Syzygy tablebases. Only a native Stockfish can read them. */
  syzygyPath?: string;
  /** How long an engine may be silent, beyond the allowance for its nodes, before it counts as hung. */
  patienceMs?: number;
}

/** The engine died or hung. Another one may well succeed. */
export class EngineLostError extends Error {}

/** The engine cannot work as it is set up. The message is for the operator. */
export class EngineSetupError extends Error {}

/** Its JavaScript only passes lines along, so the smallest young generation will do. */
const BUNDLED = ['--max-semi-space-size=1', fileURLToPath(new URL('bundled-stockfish.mjs', import.meta.url))];
const LOWEST_PRIORITY = 19;
const DEFAULT_PATIENCE_MS = 60_000;
/** About a thirtieth of the bundled engine's speed, so that an overloaded machine is not taken for a hang. */
const SLOWEST_NODES_PER_MS = 10;

interface Question {
  lastWord: string;
  output: string[];
  watchdog: NodeJS.Timeout;
  resolve(output: string[]): void;
  reject(error: Error): void;
}

function launch(stockfishPath?: string): ChildProcessByStdio<Writable, Readable, null> {
  const [command, args] = stockfishPath ? [stockfishPath, []] : [process.execPath, BUNDLED];
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
  try {
    // Engines fill every core, and the program that talks to people must not queue behind them.
    if (child.pid) setPriority(child.pid, Math.min(LOWEST_PRIORITY, getPriority() + 10));
  } catch {
    // The engine has ended already, or the system forbids the change. Neither stops a search.
  }
  return child;
}

/** One Stockfish. It quits when its input closes, even in mid-search, so it never outlives this process. */
export class EngineProcess {
  /** Resolves to the engine's name once it can search. */
  readonly ready: Promise<string>;
  readonly #options: EngineOptions;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #ended = Promise.withResolvers<void>();
  #question?: Question;
  #failure?: Error;

  constructor(options: EngineOptions) {
    this.#options = options;
    this.#child = launch(options.stockfishPath);
    const { stdin, stdout } = this.#child;
    this.#child.on('error', (error) => this.#fail(error.message));
    this.#child.on('close', (code, signal) => {
      this.#fail(`it ended with ${signal ?? `exit code ${code}`}`);
      this.#ended.resolve();
    });
    stdin.on('error', () => this.#child.kill('SIGKILL'));
    createInterface({ input: stdout }).on('line', (line) => this.#hear(line));
    // An idle engine must not hold the program open. While an answer is due, the watchdog does.
    for (const handle of [this.#child, stdin as Socket, stdout as Socket]) handle.unref();
    this.ready = this.#greet();
  }

  get lost(): boolean {
    return this.#failure !== undefined;
  }

  async clearHash(): Promise<void> {
    await this.#ask(['ucinewgame', 'isready'], 'readyok');
  }

  async search(request: SearchRequest): Promise<SearchResult> {
    const allowanceMs = request.nodes / SLOWEST_NODES_PER_MS;
    return readSearch(request, await this.#ask(searchCommands(request), 'bestmove', allowanceMs));
  }

  /** Makes a running search return early. */
  interrupt(): void {
    if (this.#question?.lastWord === 'bestmove') this.#child.stdin.write('stop\n');
  }

  async close(): Promise<void> {
    this.#child.ref();
    (this.#child.stdout as Socket).ref();
    this.#fail('it was closed');
    await this.#ended.promise;
  }

  async #greet(): Promise<string> {
    const { stockfishPath, syzygyPath } = this.#options;
    const greeting = await this.#ask(['uci'], 'uciok').catch((error: Error) => {
      if (!stockfishPath) throw error;
      throw new EngineSetupError(
        `STOCKFISH_PATH is ${stockfishPath}, which does not run as a UCI chess engine. ${error.message} ` +
          'Point it at a Stockfish program, or unset it to use the bundled one.',
      );
    });
    // Castling is then the king onto its rook, as it is stored. The search of standard chess is the same.
    await this.#ask(['setoption name UCI_Chess960 value true', 'isready'], 'readyok');
    if (syzygyPath && greeting.some((line) => line.startsWith('option name SyzygyPath '))) {
      await this.#ask([`setoption name SyzygyPath value ${syzygyPath}`, 'isready'], 'readyok');
    }
    return greeting.find((line) => line.startsWith('id name '))?.slice('id name '.length) ?? 'Stockfish';
  }

  #ask(commands: string[], lastWord: string, allowanceMs = 0): Promise<string[]> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (this.#question) return Promise.reject(new Error('An engine runs one search at a time.'));
    return new Promise((resolve, reject) => {
      const limitMs = (this.#options.patienceMs ?? DEFAULT_PATIENCE_MS) + allowanceMs;
      const watchdog = setTimeout(() => this.#fail('it stopped answering'), limitMs);
      this.#question = { lastWord, output: [], watchdog, resolve, reject };
      this.#child.stdin.write(`${commands.join('\n')}\n`);
    });
  }

  #hear(line: string): void {
    const question = this.#question;
    if (!question) return;
    question.output.push(line);
    question.watchdog.refresh();
    if (line.startsWith(question.lastWord)) this.#takeQuestion()?.resolve(question.output);
  }

  #takeQuestion(): Question | undefined {
    const question = this.#question;
    clearTimeout(question?.watchdog);
    this.#question = undefined;
    return question;
  }

  #fail(reason: string): void {
    this.#failure ??= new EngineLostError(`The engine failed: ${reason}.`);
    this.#child.kill('SIGKILL');
    this.#takeQuestion()?.reject(this.#failure);
  }
}
