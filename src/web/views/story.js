// A branching story, played one choice at a time.
import { getJson } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { extend, viewLink } from '../app/urls.js';
import { button } from '../parts/controls.js';
import { item, list, section, tags } from '../parts/panel.js';
import { thumbnail } from '../parts/picture.js';
import { showScene } from '../parts/scene.js';

/** @typedef {{text: string, outcome: string, needs: string[], gains: string[], loses: string[], next?: number}} Choice */

/**
 * @typedef {object} Episode
 * @property {number} act
 * @property {string} title
 * @property {string} system_name
 * @property {string} text
 * @property {{speaker: string, text: string}[]} dialogue
 * @property {Choice[]} choices
 * @property {{system: string}} links
 */

/**
 * @typedef {object} Story
 * @property {string} title
 * @property {string} background
 * @property {{name: string, motive: string}} antagonist
 * @property {{name: string, role: string, description: string}[]} characters
 * @property {Episode[]} episodes
 * @property {{antagonist_ship: string}} links
 */

/**
 * @param {Episode} episode
 * @param {import('../app/dom.js').Child} ending
 */
function chapter({ act, title, system_name, text, dialogue, links }, ending) {
  return h(
    'article',
    {},
    h('p', { class: 'kind' }, `Act ${act} · `, h('a', { href: viewLink(links.system) }, system_name)),
    h('h2', {}, title),
    h('p', {}, text),
    dialogue.map((line) => h('blockquote', {}, line.text, h('footer', {}, line.speaker))),
    ending,
  );
}

const DOUBLE_CLICK_MS = 500;
let lastClickAt = -Infinity;

/**
 * The second half of a double click would land on the next chapter's choices. Since that is another element, the
 * browser may count it as a first click.
 * @param {MouseEvent} event
 */
function isSecondClick({ detail, timeStamp }) {
  const quick = timeStamp - lastClickAt < DOUBLE_CLICK_MS;
  lastClickAt = timeStamp;
  return detail > 1 || (detail === 1 && quick);
}

/**
 * Replays the choices in the address, and offers the next.
 * @param {import('../app/page.js').Page} page
 * @param {Story} story
 */
function play(page, { episodes }) {
  const made = page.state.get('choices') ?? '';
  /** @type {Set<string>} */
  const states = new Set();
  const chapters = [];
  for (let episode = episodes[0], turn = 0; episode; turn++) {
    const offered = episode.choices.filter(({ needs }) => needs.every((state) => states.has(state)));
    const choice = offered[Number(made[turn])];
    if (!choice) {
      const buttons = offered.map(({ text }, i) =>
        button(text, (event) => !isSecondClick(event) && page.state.set({ choices: made.slice(0, turn) + i }, true)),
      );
      chapters.push(chapter(episode, h('div', { class: 'choices' }, buttons)));
      return { chapters, states };
    }
    chapters.push(
      chapter(episode, [
        h('p', { class: 'warm' }, choice.text),
        h('p', { class: 'outcome', tabindex: -1 }, choice.outcome),
      ]),
    );
    choice.loses.forEach((state) => states.delete(state));
    choice.gains.forEach((state) => states.add(state));
    episode = episodes[choice.next ?? -1];
  }
  return { chapters: [...chapters, h('h2', { class: 'the-end' }, 'The end')], states };
}

/** @param {import('../app/page.js').Page} page */
export async function showStory(page) {
  /** @type {Story} */
  const story = await getJson(page.url, page.signal);
  const ship = story.links.antagonist_ship;
  const book = h('div', { class: 'book' });
  const holdings = h('div', { class: 'group' });
  const scene = showScene(page, {
    kind: 'Story',
    name: story.title,
    fixed: true,
    panel: [
      h('p', { class: 'lead' }, story.background),
      holdings,
      section(
        'Against you',
        list([
          item(
            viewLink(ship),
            thumbnail(extend(ship, '.png', { pixels: 96 })),
            story.antagonist.name,
            story.antagonist.motive,
          ),
        ]),
      ),
      section(
        'Cast',
        story.characters
          .filter(({ role }) => role !== 'antagonist')
          .map(({ name, description }) => h('p', { class: 'hint' }, h('b', {}, name), ' ', description)),
      ),
    ],
  });
  scene.stage().show(book);
  page.state.watch(['choices'], page.signal, () => {
    const { chapters, states } = play(page, story);
    const restart = button('Start again', (event) => !isSecondClick(event) && page.state.set({ choices: null }, true));
    fill(book, chapters, page.state.get('choices') && restart);
    fill(holdings, states.size > 0 && section('You have', tags([...states])));
    const latest = /** @type {HTMLElement | undefined} */ ([...book.querySelectorAll('.outcome')].pop());
    latest?.focus({ preventScroll: true });
    latest?.scrollIntoView();
  });
}
