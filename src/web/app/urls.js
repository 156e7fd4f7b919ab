// Root-relative URLs as strings. `new URL` is no use here: it would resolve a seed such as "..".

/** @typedef {Record<string, string | number | boolean | null | undefined>} Changes */

/**
 * @param {string} url
 * @returns {[path: string, query: URLSearchParams]}
 */
export function split(url) {
  const [path, ...rest] = url.split('?');
  return [path, new URLSearchParams(rest.join('?'))];
}

/**
 * Commas stay as they are, so that lists are easy to read.
 * @param {string} path
 * @param {Iterable<string[]>} query
 */
export function join(path, query) {
  const pairs = [...query].map((pair) => pair.map(encodeURIComponent).join('=').replaceAll('%2C', ','));
  return pairs.length ? `${path}?${pairs.join('&')}` : path;
}

/**
 * A URL with more path and other parameters. Null or undefined removes a parameter.
 * @param {string} url
 * @param {string} suffix
 * @param {Changes} [changes]
 */
export function extend(url, suffix, changes = {}) {
  const [path, query] = split(url);
  for (const [name, value] of Object.entries(changes)) {
    if (value == null) query.delete(name);
    else query.set(name, String(value));
  }
  return join(path + suffix, query);
}

/**
 * The link to a URL's view. A view's own state goes in names that begin with "_", which the API ignores.
 * @param {string} url
 * @param {Changes} [state]
 */
export function viewLink(url, state = {}) {
  const changes = Object.entries(state).map(([name, value]) => [`_${name}`, value]);
  return `#${extend(url, '', Object.fromEntries(changes))}`;
}

/** @param {string} url */
export const playgroundLink = (url) => `#/api${url}`;

/**
 * A path segment as the user typed it. One with a stray "%" is kept for the server to explain.
 * @param {string} segment
 */
export function decode(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/**
 * A URL's generator and seed alone, with its parameters: the galaxy of a system, say.
 * @param {string} url
 */
export function worldOf(url) {
  const [path, query] = split(url);
  const [, generator, own] = path.split('/');
  return join(`/${generator}/${own}`, query);
}
