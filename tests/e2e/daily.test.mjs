import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { binary, cleanEnv, get, getJson, scratch, secretEnv, serve } from './harness.mjs';

const SECRET = secretEnv.WORLDSEED_DAILY_SECRET;
const LATER = 'another secret for later days';
const recipe = [...readFileSync('docs/daily.md', 'utf8').matchAll(/```bash\n(.*?)```/gs)].map((block) => block[1]).join('');

function byOpenssl(secret, { game, period, date }) {
  const env = { ...cleanEnv, SECRET: secret, GAME: game, PERIOD: period, DATE: date };
  return execFileSync('bash', ['-euc', recipe], { env, encoding: 'utf8' }).trim().split('\n');
}

function file(contents) {
  const path = join(scratch(), 'file');
  writeFileSync(path, contents);
  return path;
}

test("the manual's openssl recipe gives the seed, nonce and commitment, across changes of secret", () => {
  const flags = ['--daily-secret', SECRET, '--daily-new-secrets', `2024-02-29:${LATER}, 2025-01-01:${LATER}!`];
  for (const [url, secret] of [
    ['/daily/mygame/2024-02-28', SECRET],
    ['/daily/mygame/2024-02-29', LATER],
    ['/daily/caf%C3%A9%20%25s/2024-12-31', LATER],
    ['/daily/mygame/2025-01-01', `${LATER}!`],
    ['/daily/mygame/2024-03-01?period=week', SECRET],
    ['/daily/mygame', `${LATER}!`],
  ]) {
    const daily = getJson(url, ...flags);
    const before = getJson(daily.links.previous, ...flags);
    assert.deepEqual(byOpenssl(secret, daily), [`${daily.seed}:${daily.nonce}`, before.next_commitment], url);
  }
});

test('a secret file may end in a newline, or come from Windows', () => {
  const url = '/daily/mygame/2024-02-29';
  const expected = get(url, '--daily-secret', SECRET);
  for (const text of [SECRET, `${SECRET}\n`, `\uFEFF${SECRET}\r\n`]) {
    assert.deepEqual(get(url, '--daily-secret-file', file(text)), expected);
  }
  const later = file(`2020-01-01:${LATER}\r\n\r\n2024-01-01:${SECRET}\r\n`);
  assert.deepEqual(get(url, '--daily-secret', LATER, '--daily-new-secrets-file', later), expected);
});

test('a bad secret stops start-up, and no error or help repeats it', () => {
  const first = ['--daily-secret', SECRET];
  for (const [flags, cause] of [
    [['--daily-secret', 'hush'], /16 bytes or more/],
    [['--daily-secret-file', file('')], /16 bytes or more/],
    [['--daily-secret-file', file(`hush${SECRET}\nhush${SECRET}`)], /one line/],
    [['--daily-secret-file', file(Buffer.from(`hush${SECRET}`, 'utf16le'))], /UTF-16/],
    [['--daily-secret', 'hush'.repeat(2000)], /1 to 4096 bytes/],
    [['--daily-new-secrets', `2027-01-01:hush${SECRET}`], /needs 'daily_secret'/],
    [[...first, '--daily-new-secrets', `hush${SECRET}`], /Item 1 .* YYYY-MM-DD:SECRET/],
    [[...first, '--daily-new-secrets', '2027-01-01:hush'], /Item 1 .* 16 bytes/],
    [[...first, '--daily-new-secrets', `2027-01-01:hush${SECRET},2027-01-01:${LATER}`], /Item 2 .* later/],
    [[`--daily-secert=hush${SECRET}`], /Did you mean '--daily-secret'/],
    [['--config', file('{"daily_secret" "hush hush hush 1"}')], /:1:\d+: ':' expected/],
    [['--daily-secret', `hush${SECRET}`, '--help'], /--daily-secret-file/],
  ]) {
    const { stdout, stderr } = spawnSync(binary, ['serve', '--port', '0', ...flags], { env: cleanEnv, timeout: 5000 });
    assert.match(`${stdout}${stderr}`, cause);
    assert.doesNotMatch(`${stdout}${stderr}`, /hush/);
  }
});

test("today's answer expires at the operator's midnight, and the log holds no secret", async () => {
  const server = await serve(['--daily-utc-offset-minutes', '-210', '--access-log'], secretEnv);
  try {
    const today = await fetch(`${server.url}/daily/mygame?revision=1`);
    const daily = await today.json();
    assert.match(daily.next_at, /T03:30:00Z$/);
    assert.equal(Date.parse(today.headers.get('expires')), Date.parse(daily.next_at));
    const past = await fetch(`${server.url}/daily/mygame/2024-02-29?revision=1`);
    assert.equal(past.headers.get('cache-control'), 'public, max-age=86400');
    const future = await fetch(`${server.url}/daily/mygame/2999-01-01`);
    assert.deepEqual([future.status, future.headers.get('cache-control')], [404, 'no-store']);
    for (const link of Object.values(daily.links)) assert.equal((await fetch(server.url + link)).status, 200, link);
  } finally {
    await server.stop();
  }
  assert.match(server.stdout, /daily/);
  assert.ok(!(server.stdout + server.stderr).includes(SECRET));
});
