// The fields of a route's JSON, from the server's OpenAPI document.
import { getJson } from '../app/api.js';
import { h } from '../app/dom.js';
import { prose } from '../parts/fields.js';

/** @typedef {{$ref?: string, type?: string, description?: string, enum?: string[], items?: Schema, properties?: Record<string, Schema>, required?: string[]}} Schema */
/** @typedef {{get: {responses: {200: {content: Record<string, {schema: Schema} | undefined>}}}}} Path */
/** @typedef {{paths: Record<string, Path | undefined>, components: {schemas: Record<string, Schema>}}} Document */

/** @type {Document | undefined} */
let loaded;

/**
 * What a schema holds, beneath any references and arrays.
 * @param {Document} document
 * @param {Schema} schema
 * @returns {{inner: Schema, type: string}}
 */
function unwrap(document, schema) {
  if (schema.$ref) return unwrap(document, document.components.schemas[schema.$ref.replace(/.*\//, '')]);
  if (!schema.items) return { inner: schema, type: String(schema.type ?? 'any') };
  const { inner, type } = unwrap(document, schema.items);
  return { inner, type: `${type}[]` };
}

/**
 * An object's fields. Those of the objects inside it are listed when they are opened.
 * @param {Document} document
 * @param {Schema} object
 * @returns {HTMLElement}
 */
function fieldList(document, { properties = {}, required = [] }) {
  return h(
    'ul',
    { class: 'schema' },
    Object.entries(properties).map(([name, schema]) => {
      const { inner, type } = unwrap(document, schema);
      const line = [
        h('code', {}, name),
        h('small', {}, type, !required.includes(name) && ', optional'),
        h('span', {}, prose(schema.description ?? ''), inner.enum && h('i', {}, ` ${inner.enum.join(', ')}`)),
      ];
      if (!inner.properties) return h('li', {}, h('div', {}, line));
      const details = h('details', {}, h('summary', {}, line));
      details.addEventListener('toggle', () => details.append(fieldList(document, inner)), { once: true });
      return h('li', {}, details);
    }),
  );
}

/**
 * @param {import('../app/catalog.js').Route} route
 * @param {AbortSignal} signal
 */
export async function responseFields(route, signal) {
  /** @type {Document} */
  const document = (loaded ??= await getJson('/openapi', signal));
  const schema = document.paths[route.path]?.get.responses[200].content['application/json']?.schema;
  return schema && [h('h2', {}, 'Fields of the JSON'), fieldList(document, unwrap(document, schema).inner)];
}
