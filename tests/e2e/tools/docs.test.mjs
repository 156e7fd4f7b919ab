// Runs every `sh` block of the manual against a real server, and follows every link and URL in it.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { request } from '../client.mjs';
import { binary, cleanEnv, getJson, scratch, secretEnv, serve } from '../harness.mjs';

const server = await serve(['--config', 'config/worldseed.json'], secretEnv);
after(() => server.stop());
const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync('docs').filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];

// make has tests of its own, so here it only shows that it knows the target. A server is stopped
// after two seconds, and must have been running until then.
const prelude = `
set -eo pipefail
exec < /dev/null
curl() { command curl --silent --show-error --fail-with-body "$@"; }
make() { grep -q "^\${1:-all}:" <(env -u MAKEFLAGS make -pq -C '${resolve('.')}' clean); }
worldseed() {
  if [ "$1" = serve ]; then timeout --preserve-status 2 '${binary}' "$@" --host 127.0.0.1 --port 0
  else '${binary}' "$@"; fi
}
`;

for (const page of pages) {
  const text = readFileSync(page, 'utf8');

  test(`${page}: its commands work`, async () => {
    const cwd = scratch();
    for (const name of ['config', 'docs', 'build']) symlinkSync(resolve(name), join(cwd, name));
    const env = { ...cleanEnv, ...secretEnv };
    for (const [, block] of text.matchAll(/^```sh\n([^]*?)^```/gm)) {
      const script = prelude + block.replaceAll('localhost:8080', `127.0.0.1:${server.port}`).replace(/(trader|conquest)\.mjs(?! --server)/, `$& --server ${server.url}`);
      await promisify(execFile)('bash', ['-c', script], { cwd, env, maxBuffer: 1 << 28, timeout: 120000 });
    }
  });

  test(`${page}: its links and quoted URLs lead somewhere`, async () => {
    for (const [, target] of text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)) assert.ok(existsSync(join(dirname(page), target)), target);
    for (const [, url] of text.matchAll(/`(\/[a-z]+\/(?:42|\d)\b[^`{}\s]*)`/g)) {
      if (!/\.\.\.|=$|\.gif$/.test(url)) assert.equal((await request(server, url)).status, 200, url);
    }
  });
}

test('the README lists every page, and the deployment page every setting', async () => {
  const readme = readFileSync('README.md', 'utf8');
  for (const page of pages.slice(1)) assert.ok(readme.includes(`(${page})`), page);
  const { stdout } = await promisify(execFile)(binary, ['serve', '--help']);
  const deployment = readFileSync('docs/deployment.md', 'utf8');
  for (const [, flag] of stdout.matchAll(/^ {2}--([\w-]+)/gm)) assert.ok(deployment.includes(`\`${flag.replaceAll('-', '_')}\``), flag);
});

test('the manual mentions every first path segment of the API', () => {
  const manual = pages.map((page) => readFileSync(page, 'utf8')).join('\n');
  for (const { path } of getJson('/catalog').routes) assert.ok(manual.includes(`/${path.split('/')[1]}`), path);
});
