// JavaScript's half of host.h.

/** @import { Picture } from './png.js' */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} mediaType
 * @property {number} revision
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {Picture[]} pictures Those that the body is still without.
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(memoMb: number) => void} ws_wasm_start
 * @property {(out: number, size: number) => number} ws_wasm_append
 * @property {() => number} ws_request_make
 * @property {(request: number) => void} ws_request_encode
 * @property {(request: number) => void} ws_request_free
 */

// The server's white space. String.trim() would keep U+0085 and drop U+FEFF.
const SPACE = '[\\t-\\r \\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000]+';
const PADDING = new RegExp(`^${SPACE}|${SPACE}$`, 'g');
const WASI_NO_SUCH_CALL = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/**
 * @param {WebAssembly.Module} module
 * @param {number} memoMb
 */
export async function connect(module, memoMb) {
  let target = '';
  /** @type {Uint8Array[]} */
  let files = [];
  /** @type {Picture[]} */
  let pictures = [];
  /** @type {Answer} */
  let answer;

  /** @type {(at: number, size: number) => ArrayBuffer} */
  const copy = (at, size) => c.memory.buffer.slice(at, at + size);

  /** @param {number} at */
  function text(at) {
    const memory = new Uint8Array(c.memory.buffer);
    return decoder.decode(memory.subarray(at, memory.indexOf(0, at)));
  }

  /** @type {(out: number, bytes: Uint8Array) => void} */
  function append(out, bytes) {
    const at = c.ws_wasm_append(out, bytes.length);
    if (at) new Uint8Array(c.memory.buffer).set(bytes, at);
  }

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const env = {
    js_url: (out) => append(out, encoder.encode(target.replaceAll('\0', '%00'))),
    js_now_s: () => Date.now() / 1000,
    js_normalise(out, at) {
      try {
        append(out, encoder.encode(text(at).normalize('NFC').replace(PADDING, '')));
        return true;
      } catch {
        return false;
      }
    },
    js_png(out, width, height, rgba, grey16) {
      const file = files.shift();
      if (file) return append(out, file);
      const pixels = new Uint8ClampedArray(copy(rgba, width * height * 4));
      const samples = grey16 ? { grey16: new Uint16Array(copy(grey16, width * height * 2)) } : {};
      pictures.push({ width, height, pixels, ...samples });
    },
    js_answer(status, mediaType, revision, at, size) {
      const body = new Uint8Array(copy(at, size));
      answer = { status, mediaType: text(mediaType), revision, body, pictures };
    },
  };

  // The C library's snprintf links in file calls, which nothing makes.
  const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => WASI_NO_SUCH_CALL]);
  const instance = await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: Object.fromEntries(unused) });
  const c = /** @type {Exports} */ (instance.exports);
  c._initialize();
  c.ws_wasm_start(memoMb);

  return {
    /**
     * Generates a URL's answer. Free the request that this returns.
     * @param {string} url
     */
    make(url) {
      target = url;
      const request = c.ws_request_make();
      if (!request) throw new RangeError('worldseed has run out of memory.');
      return request;
    },

    /**
     * @param {number} request
     * @param {Uint8Array[]} pngs The files of the pictures that an earlier call gave.
     * @returns {Answer}
     */
    encode(request, pngs = []) {
      files = pngs;
      pictures = [];
      c.ws_request_encode(request);
      return answer;
    },

    free: c.ws_request_free,
  };
}
