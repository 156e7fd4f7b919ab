// Walks the route table: every example, format and parameter boundary, against the OpenAPI document.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { PNG } from 'pngjs';
import { get, getJson, secretEnv, serve } from './harness.mjs';

const openapi = getJson('/openapi.json');
const { routes } = getJson('/catalog');
const server = await serve([], secretEnv);
after(() => server.stop());

// Clients must allow new fields; here, one that the document lacks is a fault.
const schemas = structuredClone(openapi.components.schemas);
const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false }, inlineRefs: false });
for (const schema of Object.values(schemas)) {
  if (schema.properties) schema.propertyNames = { enum: [...Object.keys(schema.properties), 'kind'] };
}
ajv.addSchema({ ...openapi, components: { ...openapi.components, schemas } }, 'api');

function assertValid(pointer, value, url) {
  const escape = (part) => encodeURIComponent(part.replaceAll('/', '~1'));
  const validate = ajv.getSchema(`api#/${pointer.map(escape).join('/')}`);
  assert.ok(validate(value), `${url}: ${ajv.errorsText(validate.errors)}`);
}

function formatOf(route, url) {
  const extension = /\.(\w+)$/.exec(url.split('?')[0])?.[1];
  return route.formats.includes(extension) ? extension : route.formats[0];
}

/** Checks an answer of any status against the document, and returns its body. */
async function ask(route, url) {
  const response = await fetch(server.url + url);
  const body = Buffer.from(await response.arrayBuffer());
  const type = response.headers.get('content-type');
  if (!response.ok) {
    assert.ok(response.status < 500, `${url}: ${body}`);
    assertValid(['components', 'responses', 'Problem', 'content', type, 'schema'], JSON.parse(body), url);
    return { status: response.status, detail: JSON.parse(body).detail };
  }
  const format = formatOf(route, url);
  const path = format === 'json' ? route.path : `${route.path}.${format}`;
  const { schema } = openapi.paths[path].get.responses[200].content[type];
  assert.equal(response.headers.get('world-revision'), String(route.revision));
  if (type.includes('json') && body.length < 4e6) {
    assertValid(['paths', path, 'get', 'responses', '200', 'content', type, 'schema'], JSON.parse(body), url);
  } else if (format === 'csv') {
    assert.equal(`Columns: ${body.subarray(0, body.indexOf('\n'))}`, schema.description, url);
  }
  return { status: 200, body, format };
}

function withValue(route, example, parameter, value) {
  const [path, query] = example.split('?');
  const pairs = new URLSearchParams(query);
  const segments = path.split('/');
  if (parameter.in === 'path') {
    const index = route.path.split('/').indexOf(`{${parameter.name}}`);
    segments[index] = value + (/\.[a-z]\w+$/.exec(segments[index])?.[0] ?? '');
  } else {
    pairs.set(parameter.name, value);
  }
  return `${segments.join('/')}?${pairs}`;
}

function boundaries({ type, minimum, maximum, items, minItems, maxLength, enum: options }) {
  if (options) return { inside: options, outside: ['no-such-option'] };
  if (type === 'boolean') return { inside: ['true', 'false'], outside: ['maybe'] };
  if (type === 'string') return { inside: [], outside: ['', 'x'.repeat(maxLength + 1)] };
  if (type !== 'array') return { inside: [minimum], largest: [maximum], outside: [minimum - 1, maximum + 1, 'x'] };
  const repeat = (values = []) => values.map((value) => Array(minItems ?? 1).fill(value).join(','));
  const each = boundaries(items);
  const inside = items.enum ? [items.enum.join(',')] : repeat(each.inside);
  return { inside, largest: repeat(each.largest), outside: repeat(each.outside) };
}

const linksIn = (value) =>
  value && typeof value === 'object'
    ? [...Object.values(value.links ?? {}), ...Object.values(Array.isArray(value) ? value.slice(0, 1) : value).flatMap(linksIn)]
    : [];

test('the committed OpenAPI document is current (make openapi)', () => {
  assert.deepEqual(JSON.parse(readFileSync('openapi/openapi.json')), openapi);
});

const links = new Set();
const tried = new Set();
for (const route of routes) {
  test(`${route.path}: examples are valid, and the server and the command agree`, async () => {
    for (const url of route.examples) {
      const { status, body, format, detail } = await ask(route, url);
      assert.equal(status, 200, `${url}: ${detail}`);
      const local = Buffer.from(body.toString('latin1').replace(server.url, 'http://localhost:8080'), 'latin1');
      assert.ok(local.equals(get(url, '--daily-secret', secretEnv.WORLDSEED_DAILY_SECRET)), url);
      if (format === 'png') assert.ok(PNG.sync.read(body).width > 0);
      if (format === 'json') linksIn(JSON.parse(body)).forEach((link) => links.add(link));
    }
  });

  test(`${route.path}: each parameter's range ends where the catalog says`, async () => {
    for (const parameter of route.parameters) {
      const { inside, largest = [], outside } = boundaries(parameter);
      for (const value of outside.filter((each) => each !== '' || parameter.in === 'query')) {
        const url = withValue(route, route.examples[0], parameter, value);
        const { status, detail } = await ask(route, url);
        assert.equal(status, 400, url);
        assert.match(detail, new RegExp(`'${parameter.name}'|URL has`), url);
      }
      // A generator's routes share parameters, and each largest size takes up to 2 s, so without
      // THOROUGH a parameter is tried on the first route that has it, and sizes are not.
      const identity = `${route.generator} ${JSON.stringify(parameter)}`;
      if (tried.has(identity) && !process.env.THOROUGH) continue;
      tried.add(identity);
      const isSize = parameter.minimum >= 0 && parameter.maximum > 64 && parameter.type === 'integer';
      for (const value of isSize && !process.env.THOROUGH ? inside : [...inside, ...largest]) {
        const url = withValue(route, route.examples[0], parameter, value);
        const { detail = '' } = await ask(route, url);
        assert.doesNotMatch(detail, new RegExp(`'${parameter.name}' is '.*', but must be (a|one of|any of) `), url);
      }
    }
  });
}

test('every kind of link in an example leads somewhere', async () => {
  const kinds = new Map([...links].map((link) => [link.replace(/=[^&]*|[\w-]*\d[\w-]*/g, ''), link]));
  assert.ok(kinds.size > 50);
  for (const link of kinds.values()) {
    const response = await fetch(server.url + link.replace(/\{\w+\}/g, '0'));
    const body = await response.arrayBuffer();
    assert.equal(response.status, 200, `${link}: ${Buffer.from(body).subarray(0, 300)}`);
  }
});
