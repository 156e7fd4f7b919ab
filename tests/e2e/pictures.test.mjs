// PNGs as input, at and past their limits.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { request } from './client.mjs';
import { serve } from './harness.mjs';

const server = await serve(['--memory-mb', '48']);
after(() => server.stop());

function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  const gzip = gzipSync(bytes.subarray(4, -4)); // It ends with the same CRC that PNG uses.
  bytes.writeUInt32BE(gzip.readUInt32LE(gzip.length - 8), bytes.length - 4);
  return bytes;
}

/** A white picture of one bit to a pixel, with spare bytes of pixel data after it. */
function white(width, height, spare = 0) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const row = Buffer.alloc(1 + Math.ceil(width / 8), 255).fill(0, 0, 1);
  const pixels = Buffer.concat([...Array(height).fill(row), Buffer.alloc(spare)]);
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, chunk('IHDR', header), chunk('IDAT', deflateSync(pixels, { level: 1 })), chunk('IEND', Buffer.alloc(0))]);
}

async function post(body) {
  const answer = await request(server, '/galaxy/1/sector/5/5', { method: 'POST', body });
  return { status: answer.status, ...JSON.parse(answer.body) };
}

test('the largest picture is read in less memory than its pixels, and reduced exactly', async () => {
  const [largest, reduced] = [await post(white(8192, 8192)), await post(white(1024, 1024))];
  assert.equal(largest.status, 200);
  assert.deepEqual(largest, reduced);
});

test('each kind of bad picture is named', async () => {
  for (const [body, status, words] of [
    [white(8193, 1), 413, /8193 by 1 pixels/],
    [Buffer.from('ffd8ffe000104a464946', 'hex'), 415, /JPEG/],
    [white(64, 64).subarray(0, 50), 415, /cut off/],
    [white(64, 64).fill(7, 44, 46), 415, /damaged/],
    [white(8, 8, 64 << 20), 415, /more pixel data/],
    [Buffer.from('hello'), 415, /not a PNG/],
    [Buffer.alloc(0), 415, /empty/],
  ]) {
    const answer = await post(body);
    assert.equal(answer.status, status, String(words));
    assert.match(answer.detail, words);
  }
});
