// Shows the view that the address names. The part after "#" is the API's own URL for the same thing.
import { clearAlert } from './alerts.js';
import { Problem, busy, getJson, retryDelay } from './api.js';
import { loadCatalog } from './catalog.js';
import { byId, fill, h } from './dom.js';
import { Page } from './page.js';
import { decode, extend, playgroundLink, split } from './urls.js';

/** @typedef {(page: Page) => Promise<void>} View */

/** Browsers ignore a page that rewrites its address many times a second. */
const ADDRESS_DELAY_MS = 200;

/** State that goes along when a link leads to one of these generators. */
const CARRIED = { day: ['galaxy'], night: ['planet', 'city', 'building'] };

/** @type {[RegExp, View][]} */
let views = [];
let home = '/';
/** @type {Page | undefined} */
let shown;
/** @type {Page | undefined} The newest page that was asked for, which may still be loading. */
let latest;
let renders = 0;
/** @type {import('./page.js').Crumb[]} The way to the page on show, and that page itself. */
let trail = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

const locationUrl = () => (location.hash.length > '#/'.length ? location.hash.slice(1) : home);

export function currentUrl() {
  flushAddress();
  return locationUrl();
}

/** @param {string} url */
export const viewOf = (url) => views.find(([pattern]) => pattern.test(split(url)[0]))?.[1];

/**
 * @param {Page} page
 * @param {boolean} step
 */
function writeAddress(page, step) {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  const link = `#${page.address}`;
  history[step && link !== location.hash ? 'pushState' : 'replaceState']({ ancestors: page.ancestors }, '', link);
  trail = trail.map((crumb) => (crumb.view === page.view ? { ...crumb, link } : crumb));
  dispatchEvent(new Event('addresschange'));
}

function flushAddress() {
  if (addressTimer && shown) writeAddress(shown, false);
}

/**
 * Moves the focus to the new heading, unless the control that has it is still there.
 * @param {string} name
 * @param {HTMLElement} content
 */
function present(name, content) {
  const main = byId('view');
  document.title = `${name} · worldseed`;
  if (content.isConnected) return;
  const first = !main.querySelector('h1');
  const focused = document.activeElement?.id;
  fill(main, content);
  const kept = focused && document.getElementById(focused);
  if (kept) return kept.focus();
  scrollTo(0, 0);
  if (!first) main.querySelector('h1')?.focus({ preventScroll: true });
}

/** @type {import('./page.js').Navigation} */
const navigation = {
  record(page, step) {
    if (page !== shown) return;
    if (step) writeAddress(page, true);
    else addressTimer ??= setTimeout(flushAddress, ADDRESS_DELAY_MS);
  },

  show(page, name, content) {
    flushAddress();
    shown?.close();
    shown = page;
    trail = [...page.ancestors, { view: page.view, name, link: `#${page.address}` }];
    writeAddress(page, Boolean(page.predecessor));
    present(name, content);
  },

  async retune(url, from) {
    if (latest !== shown) latest?.close();
    latest = new Page(from.catalog, from.view, url, from.apiPath, navigation);
    Object.assign(latest, { ancestors: from.ancestors, predecessor: from });
    await busy(/** @type {View} */ (viewOf(url))(latest));
  },
};

/** @param {Problem} problem */
function presentProblem({ message, remedy }) {
  const title = 'Nothing to show';
  const edit = !currentUrl().startsWith('/api') && playgroundLink(currentUrl());
  present(
    title,
    h(
      'div',
      { class: 'notice' },
      h('h1', { tabindex: -1 }, title),
      h('p', { role: 'alert' }, message),
      h(
        'div',
        { class: 'row' },
        remedy && h('a', { class: 'button primary', href: remedy.link }, remedy.label),
        h('button', { type: 'button', class: !remedy && 'primary', onclick: () => history.back() }, 'Go back'),
        h('button', { type: 'button', id: 'try-again', onclick: () => render() }, 'Try again'),
        edit && h('a', { class: 'button', href: edit }, 'Open in the playground'),
      ),
    ),
  );
}

/**
 * A browser would resolve the seeds "." and ".." as steps in the path, so they go by their numbers.
 * @param {string} path
 */
async function apiPathOf(path) {
  const segments = path.split('/');
  if (/^\.\.?$/.test(decode(segments[2] ?? ''))) segments[2] = (await getJson(`/seed/${segments[2]}`)).seed;
  return segments.join('/');
}

/**
 * Shows the address anew. While the server cannot be reached, it keeps trying.
 * @param {number} [failures]
 */
export async function render(failures = 0) {
  const url = currentUrl();
  const [path] = split(url);
  const view = viewOf(url);
  const mine = ++renders;
  shown?.close();
  latest?.close();
  shown = undefined;
  clearAlert();
  dispatchEvent(new Event('addresschange'));
  try {
    if (!view) throw new Problem(`The explorer has no view of ${path}.`);
    const [catalog, apiPath] = await Promise.all([loadCatalog(), apiPathOf(path)]);
    if (mine !== renders) return;
    latest = new Page(catalog, view.name, url, apiPath, navigation);
    const earlier = trail.findIndex((crumb) => crumb.view === view.name);
    latest.ancestors = history.state?.ancestors ?? (earlier < 0 ? trail : trail.slice(0, earlier));
    await busy(view(latest));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (mine !== renders) return;
    presentProblem(error);
    if (!error.transient) return;
    await retryDelay(failures);
    if (mine === renders) await render(failures + 1);
  }
}

/** The next page starts a trail of its own. */
export function forgetTrail() {
  trail = [];
}

/** @param {string} link */
export function go(link) {
  flushAddress();
  if (link !== location.hash) history.pushState(null, '', link);
  return render();
}

/**
 * A link's target, with the page's day and night, and with its seed as the user typed it if both are in one world.
 * @param {Page} page
 * @param {string} url
 */
function carryState(page, url) {
  const [path, query] = split(url);
  const [from, to] = [page.path.split('/'), path.split('/')];
  const sameWorld = from[1] === to[1] && Math.max(from.length, to.length) > 3 && to[1] !== 'api';
  const carried = Object.entries(CARRIED)
    .filter(([name, generators]) => generators.includes(to[1]) && !query.has(name) && !query.has(`_${name}`))
    .map(([name]) => [`_${name}`, page.state.get(name)]);
  const target = sameWorld ? to.with(2, from[2]).join('/') + url.slice(path.length) : url;
  return extend(target, '', Object.fromEntries(carried));
}

/**
 * Only a link within a page extends the trail. The bar and a typed address start a new one.
 * @param {MouseEvent} event
 */
function follow(event) {
  const link = /** @type {Element} */ (event.target).closest('a');
  const href = link?.getAttribute('href');
  flushAddress();
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!plain || !href?.startsWith('#/') || !link?.closest('main')) return;
  event.preventDefault();
  return go(shown ? `#${carryState(shown, href.slice(1))}` : href);
}

/**
 * @param {string} homeUrl
 * @param {[RegExp, View][]} table
 */
export function startRouter(homeUrl, table) {
  home = homeUrl;
  views = table;
  addEventListener('click', follow, { capture: true });
  for (const type of ['pointerup', 'keyup', 'change']) addEventListener(type, flushAddress);
  addEventListener('popstate', () => {
    clearTimeout(addressTimer);
    addressTimer = undefined;
    if (shown && shown === latest && shown.canShow(locationUrl())) return shown.state.load(split(locationUrl())[1]);
    forgetTrail();
    return render();
  });
  render();
}
