// Requests at and past the size of a connection's buffer: each gets a status, and leaves nothing behind.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { connect, eventually, metric } from './client.mjs';
import { serve } from './harness.mjs';

const server = await serve(['--memory-mb', '64', '--threads', '1', '--request-timeout-s', '2']);
after(async () => assert.equal(await server.stop(), 0));

const head = (target, headers = '') => `GET ${target} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n${headers}\r\n`;
const range = (first, last, step) => Array.from({ length: (last - first) / step + 1 }, (_, i) => first + i * step);

async function statusOf(text) {
  const socket = await connect(server);
  socket.write(text);
  return Number(/^HTTP\/1.1 (\d+)/.exec(await socket.received)?.[1]);
}

async function memoryWhenIdle() {
  await eventually(async () => (await metric(server, 'connections')) === 1);
  return metric(server, 'memory_bytes');
}

const AROUND_THE_BUFFER = [...range(7000, 15000, 1000), ...range(15400, 16500, 12), 40000];
const SWEEPS = {
  'a long path': [AROUND_THE_BUFFER, (size) => head('/seed/'.padEnd(size, 'x'))],
  'a long query': [AROUND_THE_BUFFER, (size) => head('/seed/1?a&b&_='.padEnd(size, 'x'))],
  'a long cookie': [AROUND_THE_BUFFER, (size) => head('/seed/1', `Cookie: ${'a=b; '.repeat(size / 5)}\r\n`)],
  'a long header': [AROUND_THE_BUFFER, (size) => head('/seed/1', `X: ${'x'.repeat(size)}\r\n`)],
  'many headers': [range(270, 320, 1), (count) => head('/seed/1', 'X: y\r\n'.repeat(count))],
  'many arguments': [range(50, 1000, 50), (count) => head(`/seed/1?${'_&'.repeat(count)}`)],
  'many arguments and no path': [range(50, 1000, 50), (count) => head(`http://x?${'a&'.repeat(count)}`)],
  'many arguments before the path': [range(300, 900, 300), (count) => head(`http://x?${'a&'.repeat(count)}/seed/1`)],
};

for (const [name, [sizes, make]] of Object.entries(SWEEPS)) {
  test(`${name} gets a status at every size, and its memory comes back`, async () => {
    await statusOf(head('/seed/1'));
    await statusOf(head('/seed/1'));
    const before = await memoryWhenIdle();
    for (const size of sizes) {
      const status = await statusOf(make(size));
      assert.ok([200, 400, 414, 431].includes(status), `size ${size} got ${status}`);
    }
    await eventually(async () => (await memoryWhenIdle()) <= before);
  });
}

test('a cookie of 8,000 bytes is served', async () => {
  assert.equal(await statusOf(head('/seed/1', `Cookie: a=${'b'.repeat(8000)}\r\n`)), 200);
});

test('a request that never ends gets a 408', async () => {
  assert.equal(await statusOf('GET /seed/1 HTTP/1.1\r\nHost: a\r\n'), 408);
});
