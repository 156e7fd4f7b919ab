// Driving the explorer in Debian's Chromium, or with EXPLORER_BROWSER=firefox in its Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
// The newest Playwright sends WebDriver BiDi commands that Firefox ESR lacks.
import { firefox } from 'playwright-for-firefox-esr';
import { getJson, secretEnv, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

export const inFirefox = process.env.EXPLORER_BROWSER === 'firefox';
export const DESKTOP = { viewport: { width: 1100, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 740 }, ...(inFirefox ? {} : { isMobile: true, hasTouch: true, deviceScaleFactor: 2 }) };
export const GENERATORS = ['galaxy', 'planet', 'city', 'building', 'sky', 'ship', 'island', 'prop', 'interior'];

const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: execFileSync('sh', ['-c', 'command -v firefox-esr'], { encoding: 'utf8' }).trim(),
  });

export const server = await serve([], secretEnv);
const browser = await (inFirefox ? launchFirefox() : launch('--use-angle=swiftshader', '--enable-unsafe-swiftshader'));
after(() => Promise.all([browser.close(), server.stop()]));

export const home = getJson('/galaxy/42/start');

/** Waits until nothing has been loading or gliding for a few frames. */
export async function settled(page) {
  await page.evaluate(async () => {
    const deadline = Date.now() + 180000;
    for (let quiet = 0; quiet < 4; await new Promise(requestAnimationFrame)) {
      if (Date.now() > deadline) throw new Error('The page is still busy.');
      quiet = document.querySelector('body.busy, .leaflet-zoom-anim, .leaflet-pan-anim') ? 0 : quiet + 1;
    }
  });
}

/** A test in a new browser profile. It fails on any console error, dialog, alert or request to elsewhere. */
export function visit(name, start, steps, { device = DESKTOP, base = server.url, refusals = false, webgl = false, before, skip } = {}) {
  test(name, { skip }, async () => {
    const context = await browser.newContext({ ...device, permissions: inFirefox ? [] : ['clipboard-read', 'clipboard-write'] });
    if (!webgl) {
      await context.addInitScript(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (type, options) {
          return type.startsWith('webgl') ? null : getContext.call(this, type, options);
        };
      });
    }
    const page = await context.newPage();
    const faults = [];
    // The page shows a refusal and drops an abandoned request by itself, but Firefox reports them all the same.
    page.on('pageerror', (error) => (inFirefox && (refusals || /abort/i.test(error.message))) || faults.push(error.stack || error.message));
    page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on('request', (request) => /^data:/.test(request.url()) || request.url().replace('blob:', '').startsWith(base) || faults.push(request.url()));
    page.on('console', (message) => {
      const expected = refusals && message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !expected) faults.push(`${message.text()} ${message.location().url}`);
    });
    try {
      await before?.(page);
      await page.goto(`${base}/${start}`);
      await settled(page);
      await steps(page);
      await settled(page);
      if (!refusals) assert.equal(await page.locator('#alerts').textContent(), '');
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

export async function heading(page, name) {
  await page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
  await settled(page);
}

/** Types an address. */
export async function open(page, hash) {
  await page.evaluate((target) => (location.hash = target), hash);
  await settled(page);
}

export function state(page, name) {
  const query = new URLSearchParams(page.url().split('?')[1]);
  return query.get(name) ?? query.get(`_${name}`);
}

export async function stateBecomes(page, name, wanted) {
  for (let waited = 0; !wanted(state(page, name)); waited += 50) {
    assert.ok(waited < 60000, `${name} in ${page.url()}`);
    await page.waitForTimeout(50);
  }
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const stageShot = (page) => page.locator('.viewport').screenshot();

/** With real keys, since Firefox sends no change event for text that was filled in. */
export async function type(page, label, text) {
  const input = page.getByLabel(label, { exact: true });
  await input.selectText();
  await input.pressSequentially(text);
}

export async function enter(page, label, text) {
  await type(page, label, text);
  await page.keyboard.press('Enter');
}

export async function drag(page, right, down) {
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(300 + right, 300 + down, { steps: 3 });
  // A map glides on unless the pointer has come to rest.
  await page.waitForTimeout(150);
  await page.mouse.up();
  await settled(page);
}

/** The bytes that a button saves, with the file's `name`. */
export async function downloaded(page, name) {
  const file = await (inFirefox ? offeredFile : savedFile)(page, () => press(page, name));
  return Object.defineProperty(file.bytes, 'name', { value: file.name });
}

async function savedFile(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { bytes: readFileSync(await download.path()), name: download.suggestedFilename() };
}

/** Playwright does not hear of Firefox's downloads of blobs, so this takes the file from the link that would save it. */
async function offeredFile(page, action) {
  await page.evaluate(() => {
    window.offered = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => resolve({ name: this.download, url: reader.result });
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
  });
  await action();
  const { name, url } = await page.evaluate(() => window.offered);
  return { bytes: Buffer.from(url.split('base64,')[1], 'base64'), name };
}
