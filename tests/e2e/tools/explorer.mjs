// Driving the explorer in Debian's Chromium, or with EXPLORER_BROWSER=firefox in its Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
// The newest Playwright sends WebDriver BiDi commands that Firefox ESR lacks.
import { firefox } from 'playwright-for-firefox-esr';
import { getJson, secretEnv, serve } from '../harness.mjs';
import { launch } from './browser.mjs';

export const inFirefox = process.env.EXPLORER_BROWSER === 'firefox';
export const DESKTOP = { viewport: { width: 880, height: 520 } };
export const PHONE = { viewport: { width: 360, height: 740 }, ...(inFirefox ? {} : { isMobile: true, hasTouch: true, deviceScaleFactor: 1.5 }) };
export const GENERATORS = ['galaxy', 'planet', 'city', 'building', 'sky', 'ship', 'island', 'prop', 'interior'];

const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    // Fewer processes and no animation make the tests cheaper.
    firefoxUserPrefs: { 'fission.autostart': false, 'dom.ipc.processCount': 1, 'dom.ipc.processPrelaunch.enabled': false, 'ui.prefersReducedMotion': 1, 'layout.frame_rate': 30 },
    executablePath: execFileSync('sh', ['-c', 'command -v firefox-esr'], { encoding: 'utf8' }).trim(),
  });

export const server = await serve([], secretEnv);
const browser = await (inFirefox ? launchFirefox() : launch('--use-angle=swiftshader', '--enable-unsafe-swiftshader'));
after(() => Promise.all([browser.close(), server.stop()]));

export const home = getJson('/galaxy/42/start');

/** Waits until nothing has been loading or moving for a few frames. */
export async function settled(page) {
  await page.evaluate(async () => {
    const deadline = Date.now() + 180000;
    for (let quiet = 0; quiet < 4; await new Promise(requestAnimationFrame)) {
      if (Date.now() > deadline) throw new Error('The page is still busy.');
      quiet = document.querySelector('body.busy, [aria-busy=true], .leaflet-zoom-anim, .leaflet-pan-anim') ? 0 : quiet + 1;
    }
    // The address trails a moving view by a moment, until the user's next action.
    dispatchEvent(new Event('change'));
  });
}

/** Waits for a condition, however slow the machine. */
export async function eventually(holds, describe) {
  for (const deadline = Date.now() + 60000; !(await holds()); await sleep(50)) assert.ok(Date.now() < deadline, describe());
}

async function newPage(device, webgl) {
  const context = await browser.newContext({ ...device, reducedMotion: 'reduce', permissions: inFirefox ? [] : ['clipboard-read', 'clipboard-write'] });
  if (!webgl) {
    await context.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        return type.startsWith('webgl') ? null : getContext.call(this, type, options);
      };
    });
  }
  return context.newPage();
}

/** Starting a browser profile costs more than most tests, so plain desktop tests hand one on. */
let spare;

/** A test in a newly loaded explorer. It fails on any console error, dialog, alert or request to elsewhere. */
export function visit(name, start, steps, { device = DESKTOP, base = server.url, refusals = false, webgl = false, before, skip } = {}) {
  test(name, { skip }, async () => {
    const plain = device === DESKTOP && !webgl && !before;
    const page = (plain && spare) || (await newPage(device, webgl));
    if (plain) spare = undefined;
    const faults = [];
    const listeners = Object.entries({
      // The page shows a refusal and drops an abandoned request by itself, but Firefox reports them all the same.
      pageerror: (error) => (inFirefox && (refusals || /abort/i.test(error.message))) || faults.push(error.stack || error.message),
      dialog: (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss(),
      request: (request) => /^(data|about):/.test(request.url()) || request.url().replace('blob:', '').startsWith(base) || faults.push(request.url()),
      console(message) {
        const expected = refusals && /Failed to (load|fetch)/.test(message.text());
        if (message.type() === 'error' && !expected) faults.push(`${message.text()} ${message.location().url}`);
      },
    });
    for (const listener of listeners) page.on(...listener);
    try {
      await before?.(page);
      await page.goto(`${base}/${start}`);
      await settled(page);
      await steps(page);
      await settled(page);
      if (!refusals) assert.equal(await page.locator('#alerts').textContent(), '');
      if (!plain) return;
      await page.evaluate(() => localStorage.clear());
      for (const listener of listeners) page.off(...listener);
      await page.goto('about:blank');
      await page.setViewportSize(DESKTOP.viewport);
      spare = page;
    } finally {
      if (page !== spare) await page.context().close();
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

export const stateBecomes = (page, name, wanted) => eventually(() => wanted(state(page, name)), () => `${name} in ${page.url()}`);

/** Holds the right arrow until the sky's ship has gone some way, and lets it glide to rest. */
export async function flyRight(page) {
  const start = Number(state(page, 'x'));
  await page.keyboard.down('ArrowRight');
  await stateBecomes(page, 'x', (x) => x > start + 100);
  await page.keyboard.up('ArrowRight');
  await settled(page);
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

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
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(200 + right, 200 + down, { steps: 3 });
  // A map glides on unless the pointer has come to rest.
  await page.waitForTimeout(150);
  await page.mouse.up();
  await settled(page);
}

/** A click whose press ends the typing in a field, and whose release comes only after the page has answered that. */
export async function pressSlowly(page, name) {
  await page.getByRole('button', { name, exact: true }).hover();
  await page.mouse.down();
  await settled(page);
  await page.mouse.up();
}

/** The bytes that a button saves, with the file's `name`. */
export async function downloaded(page, name, click = press) {
  const file = await (inFirefox ? offeredFile : savedFile)(page, () => click(page, name));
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
