// The panel's downloads and curl line. They are worked out afresh from the state, so they match the screen.
import { callUrl, parseCall } from '../app/catalog.js';
import { fill, h } from '../app/dom.js';
import { localSetting } from '../app/state.js';
import { extend, playgroundLink } from '../app/urls.js';
import { button, menu } from './controls.js';
import { copyButton, fileExport, tiledExport } from './export.js';
import { section } from './panel.js';

/** @import { Call } from '../app/catalog.js' */
/** @import { Page } from '../app/page.js' */
/** @import { Export } from './export.js' */

export class Downloads {
  #command = h('pre', { class: 'command', tabindex: 0 });
  #playground = h('a', { class: 'button' }, 'Playground');
  #menu = h('div', { class: 'group' });
  #buttons = h('div', { class: 'row' });
  #formats = '';
  /** @type {string | undefined} The format that the user wants the curl line in. */
  #chosen;
  /** @type {Page | undefined} */
  #page;
  /** @type {string | undefined} */
  #subject;
  /** @type {(() => Export) | undefined} */
  #picture;
  #settled;
  #refreshes = 0;
  /** @type {Promise<unknown>} Settles when a stage that is slow to start has offered its picture. */
  staged = Promise.resolve();

  /** @param {() => Promise<void>} settled A change that was typed just before a click must take effect first. */
  constructor(settled) {
    this.#settled = settled;
    const line = async () => (await this.#current()).command();
    const row = h('div', { class: 'row' }, copyButton(line), this.#playground, this.#menu);
    this.element = section('Use it in your game', this.#command, row, this.#buttons);
  }

  /**
   * @param {Page} page
   * @param {string} [subject]
   */
  describe(page, subject) {
    [this.#page, this.#subject, this.#picture] = [page, subject, undefined];
    // After the other watchers, since a stage's picture may depend on what they do.
    page.state.watch([], page.signal, () => queueMicrotask(() => this.refresh()));
  }

  /** @param {(() => Export) | undefined} picture */
  offer(picture) {
    this.#picture = picture;
    queueMicrotask(() => this.refresh());
  }

  /** Every download by its format, with what is on the screen first. */
  #exports() {
    const page = /** @type {Page} */ (this.#page);
    const call = /** @type {Call} */ (parseCall(page.catalog, extend(this.#subject ?? page.url, '.json')));
    const picture = this.#picture?.();
    const exports = new Map(picture ? [picture, ...(picture.others ?? [])].map((each) => [each.format, each]) : []);
    for (const format of call.route.formats) {
      // The route's own picture may be of something else than the screen.
      if (exports.has(format) || (picture && format === 'jpg')) continue;
      const url = callUrl({ ...call, format });
      exports.set(format, format === 'tmj' ? tiledExport(url) : fileExport(url, format));
    }
    return exports;
  }

  /** @param {string} [format] Without one, that of the curl line. */
  #find(format) {
    const exports = [...this.#exports().values()];
    const wanted = exports.find((each) => each.format === (format ?? this.#chosen) && (format || !each.snapshot));
    return wanted ?? exports[0];
  }

  /** @param {string} [format] */
  async #current(format) {
    await this.#settled();
    await this.staged;
    return this.#find(format);
  }

  async refresh() {
    // The buttons would otherwise change twice, and a click that had begun on one would be lost.
    await this.staged;
    const exports = [...this.#exports().values()];
    const shown = this.#find();
    const formats = exports.map(({ format }) => format).join();
    if (formats !== this.#formats) this.#list(exports, shown.format);
    this.#formats = formats;
    this.#playground.href = playgroundLink(shown.url);
    const mine = ++this.#refreshes;
    const line = await shown.command();
    if (mine === this.#refreshes) this.#command.textContent = line;
  }

  /**
   * @param {Export[]} exports
   * @param {string} shown
   */
  #list(exports, shown) {
    const fetchable = exports.filter(({ snapshot }) => !snapshot).map(({ format }) => format);
    const choice = localSetting(shown, (format) => {
      this.#chosen = format;
      return this.refresh();
    });
    const upper = (/** @type {string} */ format) => format.toUpperCase();
    fill(this.#menu, fetchable.length > 1 && menu('Format', fetchable, choice, upper));
    fill(
      this.#buttons,
      exports.map(({ format }) => {
        const element = button(upper(format), async () => (await this.#current(format)).save(), 'download');
        element.ariaLabel = `Download ${upper(format)}`;
        return element;
      }),
    );
  }
}
