// The bundled Stockfish as a program that speaks UCI on its standard streams.
// The package's own launcher holds the 95 MB file three times while it loads, and twice for good. This one compiles
// only the code, and reads the data, which is nearly all the network, straight into the engine's memory.
// Plain JavaScript, because stripping types would cost each engine 30 MB.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const require = createRequire(import.meta.url);
const BUILD = 'stockfish/bin/stockfish-19-single';

// https://webassembly.github.io/spec/core/binary/modules.html
const PREAMBLE_BYTES = 8;
const DATA_SECTION = 11;
const LONGEST_NUMBER_BYTES = 5;

class WasmFile {
  position = 0;
  #descriptor;

  constructor(path) {
    this.#descriptor = openSync(path, 'r');
    this.size = fstatSync(this.#descriptor).size;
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
  readNumber() {
    const bytes = new Uint8Array(LONGEST_NUMBER_BYTES);
    readSync(this.#descriptor, bytes, 0, bytes.length, this.position);
    const length = 1 + bytes.findIndex((byte) => byte < 128);
    this.position += length;
    return bytes.subarray(0, length).reduceRight((value, byte) => value * 128 + (byte % 128), 0);
  }

  close() {
    closeSync(this.#descriptor);
  }
}

/** All that comes before the data section, which in this build is the last. That is a whole module. */
function readCode(file) {
  for (file.position = PREAMBLE_BYTES; ; ) {
    const start = file.position;
    if (file.readNumber() === DATA_SECTION) {
      file.position = 0;
      return file.readInto(new Uint8Array(start));
    }
    const length = file.readNumber();
    file.position += length;
  }
}

function readData(file, memory) {
  const [_section, _length, segments] = [file.readNumber(), file.readNumber(), file.readNumber()];
  for (let segment = 0; segment < segments; segment++) {
    const [_kind, _const, address, _end, length] = Array.from({ length: 5 }, () => file.readNumber());
    file.readInto(new Uint8Array(memory.buffer, address, length));
  }
}

function instantiateWasm(imports, receive) {
  const file = new WasmFile(require.resolve(`${BUILD}.wasm`));
  WebAssembly.instantiate(readCode(file), imports).then(({ instance }) => {
    readData(
      file,
      Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory),
    );
    file.close();
    receive(instance);
  });
  return {};
}

const engine = await require(`${BUILD}.js`)()({
  instantiateWasm,
  listener: (line) => process.stdout.write(`${line}\n`),
});

// A search gives way to the event loop now and then. Nothing but `stop` is sent while one runs.
createInterface(process.stdin)
  .on('line', (command) => engine.ccall('command', null, ['string'], [command]))
  .on('close', () => process.exit());
