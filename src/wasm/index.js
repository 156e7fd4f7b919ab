// worldseed with no server: the same routes, run in WebAssembly.
import { openEngine } from './engine.js';

/**
 * Rows from the top, in sRGB with straight alpha: `new ImageData(pixels, width, height)` takes it.
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {Uint8ClampedArray<ArrayBuffer>} pixels Four bytes a pixel: red, green, blue, alpha.
 * @property {Uint16Array<ArrayBuffer>} [grey16] The full samples, if the PNG is 16-bit grey.
 */

/** @typedef {{name: string, digest: string}} Added */

/**
 * What `get` gives for a URL, by its extension.
 * @template {string} Url
 * @typedef {Url extends `${infer Path}?${string}` ? Result<Path>
 *   : Url extends `${string}.png` ? Picture
 *   : Url extends `${string}.csv` ? string
 *   : Url extends `${string}.${'jpg' | 'vox' | 'r16' | 'f32'}` ? Uint8Array<ArrayBuffer>
 *   : Url extends `${string}.glb` ? Promise<Uint8Array<ArrayBuffer>>
 *   : any} Result
 */

/**
 * @typedef {object} Worldseed
 * @property {<Url extends string>(url: Url) => Result<Url>} get
 *   The server's answer, ready to use. Throws a `Problem` where the server would answer with one.
 * @property {<Url extends string>(url: Url, png: BufferSource) => Result<Url>} post
 *   The same, for the routes that take a picture.
 * @property {(url: string, init?: {method?: string, body?: BufferSource}) => Promise<Response>} fetch
 *   The server's answer as `fetch` would give it, with PNG files and error statuses. A `body` is POSTed.
 * @property {(name: string, pack: string | BufferSource | object) => Added} addPack
 *   Adds a content pack, as JSON text, its bytes or an object, for `?pack=NAME`. Throws a `Problem` if it is wrong.
 * @property {(name: string, png: BufferSource) => Added} addMap
 *   Adds a galaxy's density map, for `?shape=NAME`.
 */

/**
 * @typedef {object} Options
 * @property {BufferSource | WebAssembly.Module} [wasm] The package's worldseed.wasm, in place of the embedded copy.
 * @property {number} [memoMb] Memory for keeping planets and cities between requests: 0 to 512; 128 unless set.
 */

const MAX_MEMO_MB = 512;
const decoder = new TextDecoder();

/** The server's RFC 9457 problem, as an error. */
export class Problem extends Error {
  /** @param {{type: string, title: string, status: number, code: string, detail: string, mistakes?: string[]}} document */
  constructor({ type, title, status, code, detail, mistakes = [] }) {
    super(detail);
    this.name = 'Problem';
    this.type = type;
    this.title = title;
    this.status = status;
    this.code = code;
    this.detail = detail;
    /** Each mistake in a pack that was refused. */
    this.mistakes = mistakes;
  }
}

// The binary comes inside a JavaScript module, as an import is the only way to find a file that
// works in Node, in every bundler and on file: pages. It is gzipped, so base64 adds little to a download.
async function readModule() {
  const text = atob((await import('./embedded.js')).default);
  const gzip = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzip[i] = text.charCodeAt(i);
  return new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** @param {unknown} source */
function bytesOf(source) {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new TypeError('Expected the bytes of a file, as an ArrayBuffer or a typed array.');
}

/** @param {string | BufferSource | object} pack */
function jsonBytesOf(pack) {
  if (ArrayBuffer.isView(pack) || pack instanceof ArrayBuffer) return bytesOf(pack);
  return new TextEncoder().encode(typeof pack === 'string' ? pack : JSON.stringify(pack));
}

/**
 * Reads what encode_pixels in host.c wrote.
 * @param {ArrayBuffer} buffer
 * @returns {Picture}
 */
function pictureOf(buffer) {
  const [width, height] = new Int32Array(buffer, 0, 2);
  const end = 8 + 4 * width * height;
  const pixels = new Uint8ClampedArray(buffer.slice(8, end));
  return { width, height, pixels, ...(buffer.byteLength > end && { grey16: new Uint16Array(buffer.slice(end)) }) };
}

/** @param {import('./engine.js').Answer} answer */
function resultOf({ status, type, body }) {
  if (status !== 200) throw new Problem(JSON.parse(decoder.decode(body)));
  if (type === 'image/png') return pictureOf(body.buffer);
  if (type === 'model/gltf-binary') return Promise.resolve(body);
  if (type.includes('json')) return JSON.parse(decoder.decode(body));
  return type.startsWith('text/') ? decoder.decode(body) : body;
}

/**
 * Loads the generators. Each call gives a copy with its own memory.
 * @param {Options} [options]
 * @returns {Promise<Worldseed>}
 */
export async function load({ wasm, memoMb = 128 } = {}) {
  if (!Number.isInteger(memoMb) || memoMb < 0 || memoMb > MAX_MEMO_MB) {
    throw new RangeError(`memoMb is ${memoMb}, but must be a whole number from 0 to ${MAX_MEMO_MB}.`);
  }
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm ?? (await readModule()));
  const call = await openEngine(module, memoMb * 2 ** 20);

  return {
    get: (url) => resultOf(call('ws_wasm_get_pixels', String(url))),
    post: (url, png) => resultOf(call('ws_wasm_post_pixels', String(url), bytesOf(png))),

    async fetch(url, { body: png } = {}) {
      const { status, type, revision, body } = png ? call('ws_engine_post', String(url), bytesOf(png)) : call('ws_engine_get', String(url));
      const headers = { 'Content-Type': type, ...(revision ? { 'World-Revision': `${revision}` } : {}) };
      return new Response(body, { status, headers });
    },

    addPack: (name, pack) => resultOf(call('ws_engine_add_pack', String(name), jsonBytesOf(pack))),
    addMap: (name, png) => resultOf(call('ws_engine_add_map', String(name), bytesOf(png))),
  };
}
