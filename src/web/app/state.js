// The one state of a view: the query of its address. Controls, pictures and downloads are all derived from it.
import { join } from './urls.js';

/** @import { Changes } from './urls.js' */

/**
 * One value of the state, for a control to show and change.
 * @template T
 * @typedef {object} Setting
 * @property {() => T} get
 * @property {(value: T) => unknown} set
 * @property {(show: (value: T) => unknown) => void} watch Calls `show` now, and whenever the value changes.
 */

/** @typedef {{names: string[], seen: string, run: () => unknown}} Watcher */

export class State {
  /** @type {Map<string, string>} By their names in the address. */
  #values = new Map();
  /** @type {Set<Watcher>} */
  #watchers = new Set();
  #apiNames;
  #onchange;

  /**
   * A value has the API's own name where the route has that parameter, and otherwise a name that begins with "_".
   * @param {URLSearchParams} query
   * @param {string[]} apiNames
   * @param {(step: boolean) => void} onchange
   */
  constructor(query, apiNames, onchange) {
    this.#apiNames = apiNames;
    this.#onchange = onchange;
    this.load(query);
  }

  /** @param {string} name */
  #key(name) {
    return this.#apiNames.includes(name) ? name : `_${name}`;
  }

  /**
   * Takes on the values of another address.
   * @param {URLSearchParams} query
   */
  load(query) {
    this.#values = new Map([...query].map(([key, value]) => [key[0] === '_' ? this.#key(key.slice(1)) : key, value]));
    this.#notify();
  }

  /**
   * @param {string} path
   * @param {(key: string) => boolean} [wanted]
   */
  url(path, wanted = () => true) {
    return join(
      path,
      [...this.#values].filter(([key]) => wanted(key)),
    );
  }

  /** @param {string} name */
  get(name) {
    return this.#values.get(this.#key(name));
  }

  /**
   * @param {Changes} changes
   * @param {boolean} [step] Whether Back should undo it.
   */
  set(changes, step = false) {
    const changed = Object.entries(changes).filter(([name, value]) => this.get(name) !== value?.toString());
    if (changed.length === 0) return;
    for (const [name, value] of changed) {
      if (value == null) this.#values.delete(this.#key(name));
      else this.#values.set(this.#key(name), String(value));
    }
    this.#onchange(step);
    this.#notify();
  }

  /** @param {string[]} names */
  #snapshot(names) {
    return JSON.stringify(names.length > 0 ? names.map((name) => this.get(name)) : [...this.#values]);
  }

  #notify() {
    for (const watcher of this.#watchers) {
      const now = this.#snapshot(watcher.names);
      if (now === watcher.seen) continue;
      watcher.seen = now;
      watcher.run();
    }
  }

  /**
   * Runs an effect now, and again whenever one of these values changes, until the signal.
   * @param {string[]} names None means all.
   * @param {AbortSignal} signal
   * @param {(signal: AbortSignal) => unknown} effect Its signal is aborted by the next run, so a slow answer cannot overwrite a newer one.
   */
  watch(names, signal, effect) {
    const next = succession(signal);
    const watcher = { names, seen: this.#snapshot(names), run: () => effect(next()) };
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
    watcher.run();
  }

  /**
   * @template {string | number | boolean} T
   * @param {string} name
   * @param {T} fallback Its type says how the text is read. It is left out of the address, and stands in for nonsense.
   * @param {AbortSignal} signal
   * @param {boolean} [step]
   * @returns {Setting<T extends boolean ? boolean : T extends number ? number : string>}
   */
  setting(name, fallback, signal, step = false) {
    /** @returns {any} */
    const get = () => {
      const text = this.get(name);
      if (text === undefined) return fallback;
      if (typeof fallback === 'boolean') return !['false', '0'].includes(text.toLowerCase());
      if (typeof fallback === 'number') return Number.isFinite(Number(text)) ? Number(text) : fallback;
      return text.toLowerCase();
    };
    return {
      get,
      set: (value) => this.set({ [name]: Object.is(value, fallback) ? null : value }, step),
      watch: (show) => this.watch([name], signal, () => show(get())),
    };
  }
}

/**
 * Gives a signal for each run of a task. Each aborts the one before, and `outer` aborts the last.
 * @param {AbortSignal} outer
 */
export function succession(outer) {
  let current = new AbortController();
  outer.addEventListener('abort', () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (outer.aborted) current.abort();
    return current.signal;
  };
}

/**
 * A setting that is no part of an address.
 * @template T
 * @param {T} value
 * @param {(value: T) => unknown} onchange
 * @returns {Setting<T>}
 */
export function localSetting(value, onchange) {
  return { get: () => value, set: (chosen) => onchange((value = chosen)), watch: (show) => void show(value) };
}
