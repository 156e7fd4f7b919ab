import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { request } from './client.mjs';
import { binary, cleanEnv, get, scratch, serve } from './harness.mjs';

const run = (args, env) => spawnSync(binary, args, { env: { ...cleanEnv, ...env }, encoding: 'utf8', timeout: 30000 });

function settingsFile(text) {
  const path = join(scratch(), 'settings.json');
  writeFileSync(path, text);
  return path;
}

test('every command has help', () => {
  const commands = [...run(['--help']).stdout.matchAll(/^ {2}(\w+) {2,}\w/gm)].map((match) => match[1]);
  assert.ok(commands.includes('serve') && commands.includes('get'));
  for (const command of commands) assert.match(run([command, '--help']).stdout, new RegExp(`^Usage: worldseed ${command}`));
});

test('mistakes are named, with an exit code for each kind', () => {
  for (const [args, status, words] of [
    [['sevre'], 2, /Did you mean 'serve'/],
    [['serve', '--prot', '1'], 2, /Did you mean '--port'/],
    [['get'], 2, /Usage/],
    [['get', '/seed/1?count=x'], 2, /'count' is 'x'/],
    [['get', '/nothing'], 3, /No route/],
    [['get', '/seed/1?revision=7'], 4, /revision/],
    [['get', '/seed/1', '-o', '/no/such/folder/file'], 1, /Cannot write \/no\/such/],
  ]) {
    const result = run(args);
    assert.equal(result.status, status, args.join(' '));
    assert.match(result.stderr, words);
  }
});

test('a failed get leaves the output file as it was', () => {
  const folder = scratch();
  const file = join(folder, 'out.json');
  get('/seed/1', '-o', file);
  assert.notEqual(run(['get', '/nothing', '-o', file]).status, 0);
  assert.deepEqual([readdirSync(folder), readFileSync(file)], [['out.json'], get('/seed/1')]);
});

test('a flag beats a variable, which beats a file saved on Windows', () => {
  const config = settingsFile('\ufeff{\r\n  "public_url": "https://file.example/"\r\n}\r\n');
  const origin = (flags, env) => new URL(JSON.parse(run(['get', '/galaxy/1/tiles.json', '--config', config, ...flags], env).stdout).tiles[0]);
  const variable = { WORLDSEED_PUBLIC_URL: 'https://variable.example' };
  assert.match(origin([]).href, /^https:\/\/file.example\/galaxy/);
  assert.equal(origin([], variable).host, 'variable.example');
  assert.equal(origin(['--public-url', 'https://flag.example'], variable).host, 'flag.example');
});

test('a bad setting stops start-up and is named', () => {
  for (const [flags, env, words] of [
    [['--threads', '0'], {}, /'threads' is '0', but must be a whole number from 1/],
    [[], { PORT: 'eighty' }, /PORT: 'port' is 'eighty'/],
    [[], { WORLDSEED_PORT: 'tcp://127.0.0.1:80' }, /enableServiceLinks/],
    [['--cors-origin', 'a\r\nb'], {}, /'cors_origin'/],
    [['--trusted-proxies', 'proxy'], {}, /'trusted_proxies' has 'proxy'/],
    [['--maps', '/no/such/folder'], {}, /\/no\/such\/folder/],
    [['--config', settingsFile('{"prot": 1}')], {}, /settings.json: there is no setting 'prot'. Did you mean 'port'/],
    [['--config', settingsFile('{\n"port": 1,\n"port": 2}')], {}, /settings.json:3:\d+: duplicate/],
  ]) {
    const result = run(['serve', ...flags], env);
    assert.equal(result.status > 0, true, String(words));
    assert.match(result.stderr, words);
  }
});

test('the example settings work, and a taken port is named', async () => {
  const server = await serve(['--config', 'config/worldseed.json', '--cors-origin', 'none']);
  assert.equal((await request(server, '/galaxy/1?shape=heart')).headers['access-control-allow-origin'], undefined);
  assert.match(run(['serve', '--port', String(server.port)]).stderr, /Cannot listen on 127.0.0.1.*in use/);
  assert.equal(await server.stop(), 0);
});
