// The layout that the world views share: a stage for the picture, and a panel for the facts.
// When a world's parameters change, its stage and facts are replaced, but the form and the downloads stay in place.
import { fill, h } from '../app/dom.js';
import { succession } from '../app/state.js';
import { title } from '../app/words.js';
import { segments } from './controls.js';
import { Downloads } from './downloads.js';
import { Tuner } from './tuner.js';

/** @import { Child } from '../app/dom.js' */
/** @import { Page } from '../app/page.js' */
/** @import { Export } from './export.js' */

/**
 * One way of showing a world, such as a globe or a map.
 * @typedef {object} Stage
 * @property {AbortSignal} signal Aborted when another takes its place.
 * @property {(content: Child, ...controls: Child[]) => void} show
 * @property {(picture: () => Export) => void} offer Says how to get what is on the screen, for the downloads.
 * @property {(effect: () => unknown, ...names: string[]) => void} redraw Runs now, on resizing, and when these values of the state change.
 */

/** @type {WeakMap<Page, Scene>} */
const scenes = new WeakMap();

class Scene {
  #viewport = h('div', { class: 'viewport' });
  #switch = h('div', { class: 'group' });
  #controls = h('div', { class: 'group' });
  #stage = h('div', { class: 'stage' }, this.#viewport, h('div', { class: 'toolbar' }, this.#switch, this.#controls));
  #facts = h('div', { class: 'group' });
  #heading = h('h1', { tabindex: -1 });
  #tuner;
  #downloads;
  #page;

  /**
   * @param {Page} page
   * @param {string[]} [tunable]
   */
  constructor(page, tunable) {
    this.#page = page;
    this.#tuner = new Tuner(page, tunable);
    this.#downloads = new Downloads(() => this.#tuner.settled);
    const panel = h('div', { class: 'panel' }, this.#facts, this.#tuner.element, this.#downloads.element);
    this.element = h('div', { class: 'scene' }, this.#stage, panel);
  }

  /**
   * @param {Page} page
   * @param {Description} description
   */
  describe(page, { kind, name, panel, fixed, subject }) {
    const crumbs = page.ancestors.map((crumb) => h('a', { href: crumb.link }, crumb.name));
    this.#page = this.#tuner.page = page;
    this.#tuner.element.hidden ||= Boolean(fixed);
    this.#heading.textContent = name;
    fill(this.#switch);
    fill(
      this.#facts,
      crumbs.length > 0 && h('nav', { class: 'trail', 'aria-label': 'The way here' }, crumbs),
      h('header', {}, h('p', { class: 'kind' }, kind), this.#heading),
      ...panel,
    );
    this.#downloads.describe(page, subject);
  }

  /** @param {string} name */
  rename(name) {
    this.#heading.textContent = name;
  }

  /** On a phone the stage scrolls away, so a control in the panel that acts on it brings it back. */
  reveal() {
    this.#stage.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Stage}
   */
  stage(signal = this.#page.signal) {
    const { state } = this.#page;
    this.#downloads.offer(undefined);
    return {
      signal,
      show: (content, ...controls) => {
        fill(this.#viewport, content);
        fill(this.#controls, ...controls);
      },
      offer: (picture) => {
        this.#downloads.offer(picture);
        this.#onResize(signal, () => this.#downloads.refresh());
      },
      redraw: (effect, ...names) => {
        state.watch(names, signal, effect);
        this.#onResize(signal, effect);
      },
    };
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => unknown} effect
   */
  #onResize(signal, effect) {
    const observer = new ResizeObserver(() => effect());
    observer.observe(this.#viewport);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /**
   * Shows one of several stages, with a control to choose it.
   * @param {string} name In the state.
   * @param {Record<string, ((stage: Stage) => unknown) | false>} modes The first that is not false is the default.
   */
  switchBetween(name, modes) {
    const options = Object.keys(modes).filter((mode) => modes[mode]);
    const setting = this.#page.setting(name, options[0], true);
    const next = succession(this.#page.signal);
    const caption = (/** @type {string} */ mode) => (mode === '3d' ? '3D' : title(mode));
    fill(this.#switch, options.length > 1 && segments('Show as', options, setting, caption));
    setting.watch((chosen) => {
      const show = modes[options.includes(chosen) ? chosen : options[0]];
      const starting = Promise.resolve(show && show(this.stage(next())));
      this.#downloads.staged = new Promise((resolve) => starting.finally(() => resolve(undefined)));
    });
  }
}

/**
 * @typedef {object} Description
 * @property {string} kind Above the name.
 * @property {string} name
 * @property {Child[]} panel
 * @property {boolean} [fixed] It has no parameters of its own to change.
 * @property {string[]} [tunable] Parameters for the form, beyond the world's own.
 * @property {string} [subject] The URL to download, if the page's own would later give something else.
 */

/**
 * Shows a world's facts, and returns the scene whose stage is to show the world.
 * @param {Page} page
 * @param {Description} description
 */
export function showScene(page, description) {
  page.signal.throwIfAborted();
  const scene = (page.predecessor && scenes.get(page.predecessor)) ?? new Scene(page, description.tunable);
  scenes.set(page, scene);
  scene.describe(page, description);
  page.show(description.name, scene.element);
  return scene;
}
