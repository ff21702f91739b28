// The bundled Stockfish as a program that speaks UCI on its standard streams.
// The package's own launcher keeps the 95 MB file, which is nearly all network, twice beside the engine's working
// copies. This one compiles only the code, and reads the network from the file as the engine asks for it.
// Plain JavaScript, because stripping types would cost each engine 30 MB.
import { openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const require = createRequire(import.meta.url);
const BUILD = 'stockfish/bin/stockfish-19-single';

/**
 * The addresses in this build's network that the engine reads only by having JavaScript copy them, so they can stay
 * in the file. They come from logging those copies. Another build has others, and then `checkCopies` refuses it.
 */
const LEFT_IN_FILE = [
  { start: 36_265, end: 61_281_180 },
  { start: 61_281_201, end: 66_742_445 },
  { start: 66_787_890, end: 97_787_830 },
];

// https://webassembly.github.io/spec/core/binary/modules.html
const PREAMBLE_BYTES = 8;
const DATA_SECTION = 11;
const LONGEST_NUMBER_BYTES = 5;

class WasmFile {
  position = 0;
  #descriptor;

  constructor(path) {
    this.#descriptor = openSync(path, 'r');
  }

  readInto(bytes) {
    for (let done = 0; done < bytes.length; ) {
      const count = readSync(this.#descriptor, bytes, done, bytes.length - done, this.position);
      if (count === 0) throw new Error('The engine’s file is cut short.');
      done += count;
      this.position += count;
    }
    return bytes;
  }

  /** LEB128. No number read here is negative, so the signed kind reads the same. */
  readNumbers(count) {
    let bytes = new Uint8Array(count * LONGEST_NUMBER_BYTES);
    readSync(this.#descriptor, bytes, 0, bytes.length, this.position);
    return Array.from({ length: count }, () => {
      const length = 1 + bytes.findIndex((byte) => byte < 128);
      const number = bytes.subarray(0, length).reduceRight((value, byte) => value * 128 + (byte % 128), 0);
      bytes = bytes.subarray(length);
      this.position += length;
      return number;
    });
  }
}

/** All that comes before the data section, which in this build is the last. That is a whole module. */
function readCode(file) {
  for (file.position = PREAMBLE_BYTES; ; ) {
    const start = file.position;
    const [section, length] = file.readNumbers(2);
    if (section === DATA_SECTION) {
      file.position = 0;
      return file.readInto(new Uint8Array(start));
    }
    file.position += length;
  }
}

/** The data section's runs of bytes, in the order of their addresses. Between them are zeros. */
function listSegments(file) {
  const [_section, _length, count] = file.readNumbers(3);
  return Array.from({ length: count }, () => {
    const [_kind, _const, start, _end, length] = file.readNumbers(5);
    const { position } = file;
    file.position += length;
    return { start, end: start + length, position };
  });
}

const file = new WasmFile(require.resolve(`${BUILD}.wasm`));
const code = readCode(file);
const segments = listSegments(file);
let memory;
let copiedBytes = 0;
/** The engine reads forwards, in thousands of pieces, so each search for a segment starts where the last did. */
let first = 0;

/** Puts what the file has for the addresses from `start` to `end` at `destination`, where there must be zeros. */
function load(destination, start, end) {
  if (segments[first - 1]?.end > start) first = 0;
  while (segments[first]?.end <= start) first++;
  for (let index = first; segments[index]?.start < end; index++) {
    const segment = segments[index];
    const [from, to] = [Math.max(start, segment.start), Math.min(end, segment.end)];
    file.position = segment.position + from - segment.start;
    file.readInto(new Uint8Array(memory.buffer, destination + from - start, to - from));
  }
}

function instantiateWasm(imports, receive) {
  // `a.i` is Emscripten's `emscripten_memcpy_big`.
  const copyInMemory = imports.a.i;
  imports.a.i = (destination, source, length) => {
    if (!LEFT_IN_FILE.some(({ start, end }) => source >= start && source + length <= end))
      return copyInMemory(destination, source, length);
    new Uint8Array(memory.buffer, destination, length).fill(0);
    load(destination, source, source + length);
    copiedBytes += length;
  };
  WebAssembly.instantiate(code, imports).then(({ instance }) => {
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    let loaded = 0;
    for (const { start, end } of LEFT_IN_FILE) {
      load(loaded, loaded, start);
      loaded = end;
    }
    load(loaded, loaded, Infinity);
    receive(instance);
  });
  return {};
}

/** An engine that had read any of those bytes in another way would search with a wrong network. */
function checkCopies() {
  if (copiedBytes !== LEFT_IN_FILE.reduce((sum, { start, end }) => sum + end - start, 0))
    throw new Error('This is not the build of Stockfish that the launcher was made for.');
}

const engine = await require(`${BUILD}.js`)()({
  instantiateWasm,
  listener: (line) => process.stdout.write(`${line}\n`),
});
checkCopies();

// A search gives way to the event loop now and then. Nothing but `stop` is sent while one runs.
createInterface(process.stdin)
  .on('line', (command) => engine.ccall('command', null, ['string'], [command]))
  .on('close', () => process.exit());
