// The built program, as a command and as a server on a free loopback port.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const binary = resolve(process.env.WORLDSEED ?? 'build/worldseed');

// The developer's own settings must not reach the program under test.
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(WORLDSEED_|PORT$)/.test(name)),
);

/** The bytes of `worldseed get`. Throws, with its message, if it fails. */
export function get(url, ...flags) {
  return execFileSync(binary, ['get', url, ...flags], { env: cleanEnv, maxBuffer: 1 << 29, stdio: 'pipe' });
}

export const getJson = (url, ...flags) => JSON.parse(get(url, ...flags));

/** Starts a server. `await server.stop()` sends SIGTERM and gives the exit code. */
export async function serve(flags = [], env = {}, program = binary) {
  const child = spawn(program, ['serve', '--port', '0', ...flags], { env: { ...cleanEnv, ...env } });
  const server = { child, stdout: '', stderr: '' };
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  const closed = once(child, 'close').finally(() => process.off('exit', kill));
  child.stdout.on('data', (text) => (server.stdout += text));
  child.on('close', () => server.stderr.includes('Sanitizer') && console.error(server.stderr));
  server.port = await new Promise((listening, failed) => {
    child.stderr.on('data', (text) => {
      server.stderr += text;
      const port = /is serving http:.*:(\d+)\//.exec(server.stderr)?.[1];
      if (port) listening(Number(port));
    });
    closed.then(() => failed(new Error(server.stderr)), failed);
  });
  server.url = `http://127.0.0.1:${server.port}`;
  server.stop = async () => {
    child.kill('SIGTERM');
    return (await closed)[0];
  };
  return server;
}

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that is removed when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'worldseed-'));
  folders.push(folder);
  return folder;
}

export const secretEnv = { WORLDSEED_DAILY_SECRET: 'a secret that only tests use' };
