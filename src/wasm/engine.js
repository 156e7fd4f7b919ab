// The calls of <worldseed/engine.h>, with JavaScript's strings and bytes in place of pointers.

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} type
 * @property {number} revision
 * @property {Uint8Array<ArrayBuffer>} body
 */

/** @typedef {Record<string, (...values: number[]) => number>} Functions */

const WASI_NO_SUCH_CALL = 52;
const UNWIND = Symbol('unwind');
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {WebAssembly.Module} module */
async function instantiate(module) {
  const env = {
    /** @type {(body: number, context: number) => boolean} */
    js_try(body, context) {
      try {
        c.ws_wasm_call(body, context);
        return true;
      } catch (error) {
        if (error === UNWIND) return false;
        throw error;
      }
    },
    js_throw() {
      throw UNWIND;
    },
  };
  // The C library links in calls for files, which nothing makes. Only the clock is real.
  const wasi = {
    ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => WASI_NO_SUCH_CALL])),
    /** @type {(clock: number, precision: bigint, out: number) => number} */
    clock_time_get(_clock, _precision, out) {
      new DataView(memory.buffer).setBigUint64(out, BigInt(Date.now()) * 1_000_000n, true);
      return 0;
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: wasi });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const c = /** @type {Functions} */ (exports);
  c._initialize();
  return { c, memory };
}

/**
 * Opens an engine in a new instance of the module.
 * @param {WebAssembly.Module} module
 * @param {number} memoBytes
 */
export async function openEngine(module, memoBytes) {
  const { c, memory } = await instantiate(module);
  const engine = c.ws_engine_open();
  c.ws_engine_set_memo_limit(engine, memoBytes);

  /**
   * Copies a response out of the module's memory, and frees it.
   * @param {number} response
   * @returns {Answer}
   */
  function take(response) {
    const heap = new Uint8Array(memory.buffer);
    const [type, body] = [c.ws_response_type(response), c.ws_response_body(response)];
    try {
      return {
        status: c.ws_response_status(response),
        type: decoder.decode(heap.subarray(type, heap.indexOf(0, type))),
        revision: c.ws_response_revision(response),
        body: heap.slice(body, body + c.ws_response_size(response)),
      };
    } finally {
      c.ws_response_free(response);
    }
  }

  /**
   * Calls a function that takes the engine, a string, and perhaps bytes with their size.
   * @param {string} name
   * @param {string} text
   * @param {Uint8Array} bytes
   */
  return function call(name, text, bytes = new Uint8Array()) {
    // A zero would end the string early. Escaped, it is refused as the server refuses it.
    const string = encoder.encode(`${text.replaceAll('\0', '%00')}\0`);
    const size = string.length + bytes.length;
    const at = size < 2 ** 31 ? c.malloc(size) : 0;
    if (!at) throw new RangeError('worldseed has run out of memory.');
    try {
      new Uint8Array(memory.buffer).set(string, at);
      new Uint8Array(memory.buffer).set(bytes, at + string.length);
      return take(c[name](engine, at, at + string.length, bytes.length));
    } finally {
      c.free(at);
    }
  };
}
