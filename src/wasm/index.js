// worldseed with no server: the same routes, run in WebAssembly.
import { connect } from './bridge.js';
import { encodePng } from './png.js';

/** @typedef {import('./png.js').Picture} Picture */

/**
 * What `get` gives for a URL, by its extension.
 * @template {string} Url
 * @typedef {Url extends `${infer Path}?${string}` ? Result<Path>
 *   : Url extends `${string}.png` ? Picture
 *   : Url extends `${string}.csv` ? string
 *   : Url extends `${string}.${'vox' | 'r16' | 'f32'}` ? Uint8Array<ArrayBuffer>
 *   : Url extends `${string}.glb` ? Promise<Uint8Array<ArrayBuffer>>
 *   : any} Result
 */

/**
 * @typedef {object} Worldseed
 * @property {<Url extends string>(url: Url) => Result<Url>} get
 *   The server's answer, ready to use. Throws a `Problem` where the server would answer with one.
 * @property {(url: string) => Promise<Response>} fetch
 *   The server's answer as `fetch` would give it, with PNG files and error statuses.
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
  /** @param {{type: string, title: string, status: number, code: string, detail: string}} document */
  constructor({ type, title, status, code, detail }) {
    super(detail);
    this.name = 'Problem';
    this.type = type;
    this.title = title;
    this.status = status;
    this.code = code;
    this.detail = detail;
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

/** @param {import('./bridge.js').Answer} answer */
function bodyOf({ status, body }) {
  if (status !== 200) throw new Problem(JSON.parse(decoder.decode(body)));
  return body;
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
  const bridge = await connect(module, memoMb);

  /**
   * Puts the PNG files into a draft, and frees its request.
   * @param {number} request
   * @param {import('./bridge.js').Answer} draft
   */
  async function complete(request, draft) {
    try {
      if (draft.pictures.length === 0) return draft;
      return bridge.encode(request, await Promise.all(draft.pictures.map(encodePng)));
    } finally {
      bridge.free(request);
    }
  }

  return {
    /** @type {(url: string) => any} */
    get(url) {
      const request = bridge.make(String(url));
      const draft = bridge.encode(request);
      if (draft.mediaType === 'model/gltf-binary') return complete(request, draft).then(bodyOf);
      bridge.free(request);
      const body = bodyOf(draft);
      if (draft.mediaType === 'image/png') return draft.pictures[0];
      if (draft.mediaType.includes('json')) return JSON.parse(decoder.decode(body));
      return draft.mediaType.startsWith('text/') ? decoder.decode(body) : body;
    },

    async fetch(url) {
      const request = bridge.make(String(url));
      const { status, mediaType, revision, body } = await complete(request, bridge.encode(request));
      const headers = { 'Content-Type': mediaType, ...(revision ? { 'World-Revision': `${revision}` } : {}) };
      return new Response(body, { status, headers });
    },
  };
}
