// The form for a world's parameters. A value that the server refuses is explained beside its field.
import { Problem } from '../app/api.js';
import { h } from '../app/dom.js';
import { explain, field } from './fields.js';

/** @import { Page } from '../app/page.js' */

/** Set by dropping a picture. */
const UNTUNED = ['map'];

/** @type {Record<string, Record<string, null> | undefined>} State that means nothing once a parameter has changed. */
const RESETS = { stars: { x: null, y: null, span_ly: null, _star: null, _from: null, _to: null } };

export class Tuner {
  /** @type {Record<string, string | undefined>} Every change made so far, accepted or not. */
  #draft = {};
  /** @type {Promise<void>} Settles when the newest change is on show, or has been refused. */
  settled = Promise.resolve();

  /**
   * @param {Page} page
   * @param {string[]} [more] Parameters to offer beyond the world's own.
   */
  constructor(page, more = []) {
    /** The page on show. */
    this.page = page;
    const parameters = page.parameters.filter(
      ({ name, world }) => more.includes(name) || (world && !UNTUNED.includes(name)),
    );
    const fields = parameters.map((parameter) =>
      field(parameter, page.state.get(parameter.name), (value) => (this.settled = this.#change(parameter.name, value))),
    );
    this.element = h(
      'details',
      { class: 'fold', hidden: fields.length === 0 },
      h('summary', {}, 'Change this world'),
      h('div', { class: 'fields' }, fields),
    );
  }

  /**
   * @param {string} name
   * @param {string | undefined} value
   */
  async #change(name, value) {
    this.#draft[name] = value;
    try {
      await this.page.retune({ ...this.#draft, ...(this.page.path.startsWith('/galaxy/') && RESETS[name]) });
      explain(this.element);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      explain(this.element, error.message, name);
    }
  }
}
