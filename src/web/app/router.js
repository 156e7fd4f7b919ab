// Shows the view that the address names. The part after "#" is the API's own URL for the same thing.
import { clearAlert } from './alerts.js';
import { Problem, busy } from './api.js';
import { loadCatalog } from './catalog.js';
import { byId, fill, h } from './dom.js';
import { join, playgroundLink, split, viewLink } from './urls.js';

/** @typedef {{view: string, name: string, link: string}} Crumb */
/** @typedef {(page: Page) => Promise<void>} View */

/** @type {[RegExp, View][]} */
let views = [];
let home = '/';
let visit = new AbortController();
/** @type {Crumb[]} The way to the page on show, and that page itself. */
let trail = [];

export const currentUrl = () => (location.hash.length > '#/'.length ? location.hash.slice(1) : home);

/** What a view is given: its URL, its state, and the means to appear. */
export class Page {
  #view;

  /**
   * @param {import('./catalog.js').Catalog} catalog
   * @param {string} view
   * @param {AbortSignal} signal
   */
  constructor(catalog, view, signal) {
    const [path, query] = split(currentUrl());
    this.#view = view;
    this.catalog = catalog;
    /** Aborted when the user leaves. */
    this.signal = signal;
    /** The API's URL for what is shown. */
    this.url = join(
      path,
      [...query].filter(([name]) => !name.startsWith('_')),
    );
    const earlier = trail.findIndex((crumb) => crumb.view === view);
    /** @type {Crumb[]} */
    this.ancestors = history.state?.ancestors ?? (earlier < 0 ? trail : trail.slice(0, earlier));
    history.replaceState({ ancestors: this.ancestors }, '');
  }

  /** @param {string} name */
  state(name) {
    return split(currentUrl())[1].get(`_${name}`) ?? undefined;
  }

  /**
   * A number in the view's state, unless the address has none or has nonsense.
   * @param {string} name
   * @param {number} fallback
   */
  number(name, fallback) {
    const value = Number(this.state(name) ?? NaN);
    return Number.isFinite(value) ? value : fallback;
  }

  /**
   * Writes state into the address, without showing the view anew.
   * @param {import('./urls.js').Changes} state
   * @param {boolean} [step] Whether Back should undo it.
   */
  remember(state, step = false) {
    const link = viewLink(currentUrl(), state);
    // A step to the same state would trap Back.
    if (link !== viewLink(currentUrl())) this.rewrite(link, step);
  }

  /**
   * Shows the view anew, in another state.
   * @param {import('./urls.js').Changes} state
   */
  change(state) {
    return go(viewLink(currentUrl(), state));
  }

  /**
   * @param {string} link
   * @param {boolean} [step]
   */
  rewrite(link, step = false) {
    if (this.signal.aborted || link === location.hash) return;
    history[step ? 'pushState' : 'replaceState'](history.state, '', link);
    trail = trail.map((crumb) => (crumb.view === this.#view ? { ...crumb, link } : crumb));
    dispatchEvent(new Event('addresschange'));
  }

  /**
   * @param {string} name For the window's title and the trail.
   * @param {HTMLElement} content
   */
  show(name, content) {
    this.signal.throwIfAborted();
    trail = [...this.ancestors, { view: this.#view, name, link: `#${currentUrl()}` }];
    present(name, content);
  }
}

/**
 * Keeps the focus on a control that is still there, and otherwise moves it to the new heading.
 * @param {string} name
 * @param {HTMLElement} content
 */
function present(name, content) {
  const main = byId('view');
  const first = !main.querySelector('h1');
  const focused = document.activeElement?.id;
  document.title = `${name} · worldseed`;
  fill(main, content);
  const kept = focused && document.getElementById(focused);
  if (kept) return kept.focus();
  scrollTo(0, 0);
  if (!first) main.querySelector('h1')?.focus({ preventScroll: true });
}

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
        h('button', { type: 'button', onclick: render }, 'Try again'),
        edit && h('a', { class: 'button', href: edit }, 'Open in the playground'),
      ),
    ),
  );
}

async function render() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  clearAlert();
  dispatchEvent(new Event('addresschange'));
  const [path] = split(currentUrl());
  const view = views.find(([pattern]) => pattern.test(path))?.[1];
  try {
    if (!view) throw new Problem(`The explorer has no view of ${path}.`);
    const catalog = await loadCatalog();
    signal.throwIfAborted();
    await busy(view(new Page(catalog, view.name, signal)));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (!signal.aborted) presentProblem(error);
  }
}

/** The next page starts a trail of its own. */
export function forgetTrail() {
  trail = [];
}

/** @param {string} link */
export function go(link) {
  if (link !== location.hash) history.pushState(null, '', link);
  return render();
}

/**
 * @param {string} homeUrl
 * @param {[RegExp, View][]} table
 */
export function startRouter(homeUrl, table) {
  home = homeUrl;
  views = table;
  // Only a link within a page extends the trail. The bar and a typed address start a new one.
  let followed = '';
  /** @param {Event} event */
  const note = ({ target }) => (followed = /** @type {Element} */ (target).closest('a')?.href ?? '');
  byId('view').addEventListener('click', note, { capture: true });
  addEventListener('popstate', () => {
    if (followed !== location.href) forgetTrail();
    return render();
  });
  dispatchEvent(new PopStateEvent('popstate'));
}
