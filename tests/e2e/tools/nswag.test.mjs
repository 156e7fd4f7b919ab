// NSwag's C# client must compile from the OpenAPI document, and read real answers. Needs .NET 8.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { get, getJson, scratch, secretEnv, serve } from '../harness.mjs';
import { buildDotnet, run } from './programs.mjs';

const openapi = getJson('/openapi.json');

/** Pairs of a class and an example URL, one for each path that gives a named schema. */
function typedExamples() {
  return getJson('/catalog').routes.flatMap((route) =>
    route.formats.flatMap((format) => {
      const { content } = openapi.paths[format === 'json' ? route.path : `${route.path}.${format}`].get.responses[200];
      const name = Object.values(content)[0].schema.$ref?.split('/').pop();
      const url = route.examples.find((each) => (/\.([a-z]\w+)(\?|$)/.exec(each)?.[1] ?? route.formats[0]) === format);
      return name && url ? [name, url] : [];
    }),
  );
}

test('each list of options is one named schema', () => {
  const named = Object.values(openapi.components.schemas).filter((schema) => schema.enum).map((schema) => `${schema.enum}`);
  assert.equal(JSON.stringify(openapi).match(/"enum":/g).length, named.length);
  assert.equal(new Set(named).size, named.length);
});

test("NSwag's client compiles, and reads JSON, files and problems", async (t) => {
  const server = await serve([], secretEnv);
  t.after(server.stop);
  const folder = scratch();
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(openapi));
  copyFileSync('tests/e2e/tools/nswag_client.cs', join(folder, 'Program.cs'));
  const nswag = resolve('tests/e2e/tools/node_modules/nswag/bin/binaries/Net80');
  await run(folder, 'dotnet', `${nswag}/dotnet-nswag.dll`, 'openapi2csclient', '/input:openapi.json', '/output:Client.cs', '/namespace:Worlds', '/generateOptionalParameters:true');
  const app = await buildDotnet(folder, `<Reference Include="${nswag}/Newtonsoft.Json.dll"/>`);

  const examples = typedExamples();
  assert.ok(examples.length > 80);
  const [name, problem] = (await run(folder, 'dotnet', app, server.url, ...examples)).split('\n');
  assert.equal(name, getJson(`/galaxy/42/system/${getJson('/galaxy/42/sector/350/-290').stars[0].id}`).full_name);
  assert.equal(problem, (await (await fetch(`${server.url}/galaxy/42/system/e0s0-999`)).json()).detail);
  assert.ok(readFileSync(join(folder, 'ship.png')).equals(get('/ship/42.png?class=fighter')));
});
