import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { scratch } from './harness.mjs';

test('without Leaflet the build stops, and says what to install', () => {
  const tables = scratch();
  const env = { ...process.env, MAKEFLAGS: undefined };
  const { status, stderr } = spawnSync('make', [`TABLES=${tables}`, `LEAFLET=${tables}`, `${tables}/web_files.c`], { env, encoding: 'utf8' });
  assert.notEqual(status, 0);
  assert.match(stderr, /Install libjs-leaflet/);
});
