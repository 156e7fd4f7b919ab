// What a user gets: the tarball, built and installed away from this checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { request } from '../client.mjs';
import { getJson, scratch, secretEnv, serve } from '../harness.mjs';

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(MAKE|MFLAGS$)/.test(name)));
const run = (command, cwd) => execFileSync('sh', ['-c', command], { cwd, env, encoding: 'utf8' });

test('the tarball is a clone without its history, and its install serves everything', async () => {
  const folder = scratch();
  run(`make dist BUILD=${folder} && git -c advice.detachedHead=false clone -q . ${folder}/clone`);
  run('mkdir source && tar -xf *.tar.gz -C source --strip-components 1 && diff -r -x .git source clone', folder);
  assert.ok(!readdirSync(join(folder, 'source/config')).includes('daily.secret'));
  run(`make install CFLAGS=-O0 PREFIX=${folder}/prefix`, join(folder, 'source'));
  for (const name of ['source', 'clone']) rmSync(join(folder, name), { recursive: true });
  assert.match(readFileSync(join(folder, 'prefix/share/man/man1/worldseed.1'), 'utf8'), /WORLDSEED SERVE/);

  const server = await serve([], secretEnv, join(folder, 'prefix/bin/worldseed'));
  const page = String((await request(server, '/', { headers: { Accept: 'text/html' } })).body);
  const assets = [...page.matchAll(/(?:src|href)="(\/web\/[^"]+)"/g)].map((match) => match[1]);
  assert.ok(assets.length > 0);
  for (const url of [...assets, ...getJson('/catalog').routes.map((route) => route.examples[0])]) {
    assert.equal((await request(server, url)).status, 200, url);
  }
  assert.equal(await server.stop(), 0);
});
