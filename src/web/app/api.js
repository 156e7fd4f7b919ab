// Requests to the server: the busy bar, refusals as errors, and the picture behind `map=`.
import { extend, split } from './urls.js';

const MAP_KEY = 'worldseed.map';

/** A failure whose message is meant for the user. */
export class Problem extends Error {
  /** @type {number | undefined} The HTTP status, if the server refused. */
  status;
  /** @type {{label: string, link: string} | undefined} Somewhere to go instead. */
  remedy;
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
  const bytes = Array.from(new Uint8Array(await png.arrayBuffer()), (byte) => String.fromCharCode(byte));
  localStorage.setItem(MAP_KEY, JSON.stringify({ digest, base64: btoa(bytes.join('')) }));
  lastMap = { digest, png };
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
    const response = await fetch(url, { signal, method: picture ? 'POST' : 'GET', body: picture });
    return { response, body: await response.blob() };
  };
  try {
    return await busy(exchange());
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Problem('The server did not answer. Is it still running?', { cause });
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
  if (!response.ok) throw Object.assign(new Problem(await refusal(response, body)), { status: response.status });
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
