// Debian's Chromium, headless and keeping to loopback.
import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export const launch = (...flags) =>
  chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', ...flags],
  });
