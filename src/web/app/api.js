// Requests to the server: the busy bar, refusals as errors, and the picture behind `map=`.
import { extend, split } from './urls.js';

const MAP_KEY = 'worldseed.map';

/** A larger picture is kept only until the page is reloaded, since local storage holds about 5 MB of text. */
const LARGEST_STORED_MAP_BYTES = 1 << 20;

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/** From a proxy whose server is down. A 503 of our own is transient only if it has Retry-After. */
const GATEWAY_FAILURES = [502, 504];

/** A failure whose message is meant for the user. */
export class Problem extends Error {
  /** @type {number | undefined} The HTTP status, if the server refused. */
  status;
  /** @type {{label: string, link: string} | undefined} Somewhere to go instead. */
  remedy;
  /** The server could not be reached or was busy, so the same request may yet succeed. */
  transient = false;
}

let pending = 0;

/**
 * Shows the busy bar until the work ends.
 * @template T
 * @param {Promise<T>} work
 */
export async function busy(work) {
  pending += 1;
  document.body.classList.add('busy');
  try {
    return await work;
  } finally {
    pending -= 1;
    document.body.classList.toggle('busy', pending > 0);
  }
}

/**
 * The server stores nothing, so the browser keeps the last picture that a galaxy was made of.
 * @param {string} digest
 * @param {Blob} png
 */
export async function keepMap(digest, png) {
  lastMap = { digest, png };
  if (png.size > LARGEST_STORED_MAP_BYTES) return localStorage.removeItem(MAP_KEY);
  const bytes = Array.from(new Uint8Array(await png.arrayBuffer()), (byte) => String.fromCharCode(byte));
  localStorage.setItem(MAP_KEY, JSON.stringify({ digest, base64: btoa(bytes.join('')) }));
}

/** @type {{digest: string, png: Blob} | undefined} */
let lastMap;

/**
 * The picture that a URL's `map` names, if this browser has it.
 * @param {string} url
 */
export function mapOf(url) {
  const wanted = split(url)[1].get('map');
  if (!wanted) return undefined;
  const stored = lastMap?.digest !== wanted && localStorage.getItem(MAP_KEY);
  if (stored) {
    const { digest, base64 } = JSON.parse(stored);
    lastMap = { digest, png: new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]) };
  }
  return lastMap?.digest === wanted ? lastMap.png : undefined;
}

/**
 * Any answer, refusals included. With a picture it is a POST.
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @param {Blob} [picture]
 */
export async function send(url, signal, picture = mapOf(url)) {
  const exchange = async () => {
    const start = performance.now();
    const response = await fetch(url, { signal, method: picture ? 'POST' : 'GET', body: picture });
    const body = await response.blob();
    if (response.ok) dispatchEvent(new CustomEvent('requestsuccess', { detail: start }));
    return { response, body };
  };
  try {
    return await busy(exchange());
  } catch (cause) {
    signal?.throwIfAborted();
    throw Object.assign(new Problem('The server did not answer. Is it still running?', { cause }), { transient: true });
  }
}

/**
 * What a refusal says. One from a proxy may have only its status.
 * @param {Response} response
 * @param {Blob} body
 * @returns {Promise<string>}
 */
export async function refusal(response, body) {
  if (body.type.startsWith('application/problem+json')) return JSON.parse(await body.text()).detail;
  return `The server answered ${response.status} ${response.statusText}.`;
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @param {Blob} [picture]
 */
export async function getBlob(url, signal, picture) {
  const { response, body } = await send(url, signal, picture);
  const { ok, status, headers } = response;
  const transient = GATEWAY_FAILURES.includes(status) || headers.has('Retry-After');
  if (!ok) throw Object.assign(new Problem(await refusal(response, body)), { status, transient });
  return body;
}

/**
 * The URL has no extension. ".json" is added, so that a seed such as "a.png" stays a seed.
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @param {Blob} [picture]
 * @returns {Promise<any>}
 */
export function getJson(url, signal, picture) {
  const read = async () => {
    const text = await (await getBlob(extend(url, '.json'), signal, picture)).text();
    signal?.throwIfAborted();
    return JSON.parse(text);
  };
  return busy(read());
}

/**
 * Waits longer after each failure, or until the browser is back online.
 * @param {number} failures
 * @returns {Promise<unknown>}
 */
export function retryDelay(failures) {
  const signal = AbortSignal.timeout(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
  return new Promise((resolve) => {
    addEventListener('online', resolve, { signal });
    signal.addEventListener('abort', resolve);
  });
}

/**
 * For what a view needs in order to show its state: repeats a request while it fails for a passing reason.
 * @template T
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} request
 */
export async function keepTrying(signal, request) {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Problem && error.transient)) throw error;
      dispatchEvent(new CustomEvent('requestretry', { detail: `${error.message} Trying again.` }));
    }
    await retryDelay(failures);
    signal.throwIfAborted();
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 */
export const awaitJson = (url, signal) => keepTrying(signal, () => getJson(url, signal));
