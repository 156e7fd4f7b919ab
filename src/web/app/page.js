// What a view is given: the URLs of its world, its state, and the means to appear.
import { parseCall } from './catalog.js';
import { State } from './state.js';
import { extend, split } from './urls.js';

/** @import { Catalog } from './catalog.js' */
/** @import { Changes } from './urls.js' */
/** @typedef {{view: string, name: string, link: string}} Crumb */

/**
 * What a page needs of the router.
 * @typedef {object} Navigation
 * @property {(page: Page, name: string, content: HTMLElement) => void} show
 * @property {(page: Page, step: boolean) => void} record Writes the page's address into the history.
 * @property {(url: string, from: Page) => Promise<void>} retune
 */

export class Page {
  #navigation;
  #visit = new AbortController();
  /** @type {Set<string>} The API's parameters that the view follows in place. */
  #followed = new Set();

  /** Aborted when the user leaves. */
  signal = this.#visit.signal;
  /** @type {Crumb[]} The way here. */
  ancestors = [];
  /** @type {Page | undefined} The page that this one replaces, if only its world's parameters differ. */
  predecessor;

  /**
   * @param {Catalog} catalog
   * @param {string} view
   * @param {string} address
   * @param {string} apiPath The address's path, with a seed that a browser would mangle given as its number.
   * @param {Navigation} navigation
   */
  constructor(catalog, view, address, apiPath, navigation) {
    const [path, query] = split(address);
    this.#navigation = navigation;
    this.catalog = catalog;
    this.view = view;
    this.path = path;
    this.apiPath = apiPath;
    this.route = parseCall(catalog, `${path}.json`)?.route;
    this.parameters = this.route?.parameters.filter((each) => each.in === 'query') ?? [];
    const names = this.parameters.map(({ name }) => name);
    this.state = new State(query, names, (step) => navigation.record(this, step));
  }

  get address() {
    return this.state.url(this.path);
  }

  /** The API's URL for what is shown. */
  get url() {
    return this.state.url(this.apiPath, (key) => key[0] !== '_');
  }

  /** The same with only the parameters that choose the world, which every route below it takes too. */
  get world() {
    return this.state.url(this.apiPath, (key) => this.parameters.some(({ name, world }) => world && name === key));
  }

  /**
   * @template {string | number | boolean} T
   * @param {string} name
   * @param {T} fallback
   * @param {boolean} [step] Whether Back should undo a change.
   */
  setting(name, fallback, step) {
    this.#followed.add(name);
    return this.state.setting(name, fallback, this.signal, step);
  }

  /**
   * Whether this page can show another address by loading its state.
   * @param {string} address
   */
  canShow(address) {
    /** @param {string} url */
    const subject = (url) => {
      const [path, query] = split(url);
      return JSON.stringify([path, [...query].filter(([key]) => key[0] !== '_' && !this.#followed.has(key)).sort()]);
    };
    return subject(address) === subject(this.address);
  }

  /**
   * Shows the same view of a world with other parameters. If that fails, this page stays as it is.
   * @param {Changes} changes
   */
  retune(changes) {
    return this.#navigation.retune(extend(this.address, '', changes), this);
  }

  /**
   * Takes on another address that the view already shows, as a step that Back undoes.
   * @param {string} address
   */
  moveTo(address) {
    const [path, query] = split(address);
    this.path = path;
    this.state.load(query);
    this.#navigation.record(this, true);
  }

  /**
   * @param {string} name For the window's title and the trail.
   * @param {HTMLElement} content
   */
  show(name, content) {
    this.signal.throwIfAborted();
    this.#navigation.show(this, name, content);
  }

  close() {
    this.#visit.abort();
    this.predecessor = undefined;
  }
}
