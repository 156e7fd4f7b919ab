// The server's route table, and the matching of URLs to it.
import { getJson } from './api.js';
import { decode, join, split } from './urls.js';

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {'path' | 'query'} in
 * @property {boolean} required
 * @property {boolean} world It chooses the world, rather than the view of it.
 * @property {string} description
 * @property {'string' | 'integer' | 'number' | 'boolean' | 'array'} type
 * @property {string} [format]
 * @property {string[]} [enum]
 * @property {{type: string, enum?: string[]}} [items]
 * @property {string | number | boolean | string[]} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 */

/**
 * @typedef {object} Route
 * @property {string} path
 * @property {string} generator
 * @property {string} summary
 * @property {string} [description]
 * @property {number} revision
 * @property {boolean} takes_picture
 * @property {string[]} formats
 * @property {Parameter[]} parameters
 * @property {string[]} examples
 */

/**
 * @typedef {object} Catalog
 * @property {string} version
 * @property {{name: string, description: string}[]} generators
 * @property {Parameter[]} common_parameters
 * @property {Route[]} routes
 */

/** @typedef {{route: Route, format: string, values: Map<string, string>}} Call */

/** @type {Catalog | undefined} */
let loaded;

/** @returns {Promise<Catalog>} */
export const loadCatalog = async () => (loaded ??= await getJson('/catalog'));

/**
 * The values of a route's path parameters, if the path is one of its own.
 * @param {Route} route
 * @param {string[]} segments
 */
function pathValues(route, segments) {
  const parts = route.path.split('/');
  const fits = parts.length === segments.length && parts.every((part, i) => part[0] === '{' || part === segments[i]);
  if (!fits) return undefined;
  return new Map(parts.flatMap((part, i) => (part[0] === '{' ? [[part.slice(1, -1), decode(segments[i])]] : [])));
}

/**
 * A URL as a route, a format and values. Of two routes that fit, the more literal wins.
 * @param {Catalog} catalog
 * @param {string} url
 * @returns {Call | undefined}
 */
export function parseCall(catalog, url) {
  const [whole, query] = split(url);
  const format = catalog.routes.flatMap((route) => route.formats).find((each) => whole.endsWith(`.${each}`));
  const path = format ? whole.slice(0, -format.length - 1) : whole;
  const calls = catalog.routes.flatMap((route) => {
    const doubled = path.endsWith('@2x') && route.parameters.some(({ name }) => name === 'pixel_ratio');
    const values = pathValues(route, (doubled ? path.slice(0, -'@2x'.length) : path).split('/'));
    if (values && doubled) values.set('pixel_ratio', '2');
    return values ? [{ route, format: format ?? route.formats[0], values: new Map([...values, ...query]) }] : [];
  });
  return calls.sort((a, b) => a.route.path.split('{').length - b.route.path.split('{').length)[0];
}

/**
 * A call's URL. JSON needs its extension only when the path's end could be taken for one.
 * @param {Call} call
 */
export function callUrl({ route, format, values }) {
  const path = route.path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(values.get(name) ?? ''));
  const query = [...values].filter(([name]) => !route.path.includes(`{${name}}`));
  return join(format === 'json' && !/\.\w*$/.test(path) ? path : `${path}.${format}`, query);
}
