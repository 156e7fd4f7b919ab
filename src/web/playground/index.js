// The reference's front page, and the list of routes beside every page of it.
import { h } from '../app/dom.js';
import { playgroundLink } from '../app/urls.js';
import { title } from '../app/words.js';
import { prose } from '../parts/fields.js';
import { thumbnail } from '../parts/picture.js';

/** @import { Catalog, Route } from '../app/catalog.js' */
/** @import { Page } from '../app/page.js' */

const CONVENTIONS = {
  Seeds: 'Any 64-bit number, or any text. The same URL gives the same world on every machine.',
  Formats: 'Add an extension such as `.png`, `.csv` or `.glb`. With none, the answer is JSON.',
  Links: 'Each answer has `links` to what lies inside it, from a galaxy down to a building.',
  Errors: 'A refusal is `application/problem+json`, and its `detail` says what to change.',
};

/**
 * A path, with its parameters set apart and a place to wrap at each slash.
 * @param {string} path
 */
export const pathText = (path) =>
  path
    .split('/')
    .slice(1)
    .flatMap((part) => [h('wbr'), '/', part[0] === '{' ? h('var', {}, part) : part]);

/** @param {Route} route */
const pictureOf = ({ examples }) => examples.find((url) => url.includes('.png'));

/**
 * A route opens on a picture, if it has one.
 * @param {Route} route
 */
const routeLink = (route) => playgroundLink(pictureOf(route) ?? route.examples[0]);

/**
 * The routes under each first word of a path.
 * @param {Catalog} catalog
 */
function families({ routes }) {
  const names = new Set(routes.map(({ path }) => path.split('/')[1]));
  // Those that hang from a seed stay together, ahead of any fixed path.
  const ordered = routes.toSorted((a, b) => Number(!a.path.includes('{')) - Number(!b.path.includes('{')));
  return [...names].map((name) => ({ name, members: ordered.filter(({ path }) => path.split('/')[1] === name) }));
}

/**
 * Shows a page of the reference, with the list of routes where the user left it.
 * @param {Page} page
 * @param {string} name
 * @param {Route | undefined} current
 * @param {import('../app/dom.js').Child[]} content
 */
export function showReference(page, name, current, ...content) {
  const scrolled = document.querySelector('.routes')?.scrollTop;
  const routes = h(
    'nav',
    { class: 'routes', 'aria-label': 'Routes' },
    families(page.catalog).flatMap((family) => [
      h('h2', {}, family.name),
      ...family.members.map((route) => {
        const short = route.path.replace(/^\/\w+\/{\w+}(?=\/)/, '');
        const marks = { class: short !== route.path && 'under', 'aria-current': route === current && 'page' };
        return h('a', { href: routeLink(route), title: `${route.path}: ${route.summary}`, ...marks }, pathText(short));
      }),
    ]),
  );
  page.show(name, h('div', { class: 'reference' }, h('div', { class: 'sheet' }, ...content), routes));
  routes.scrollTop = current ? (scrolled ?? 0) : 0;
  routes.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
}

/** @param {Route} route */
function routeRow(route) {
  return h(
    'li',
    {},
    h(
      'a',
      { href: routeLink(route) },
      h('code', {}, pathText(route.path)),
      h('span', {}, prose(route.summary)),
      h('small', {}, route.formats.join(' ')),
    ),
  );
}

/** @param {Page} page */
export async function showIndex(page) {
  const { catalog } = page;
  const sections = families(catalog).map(({ name, members }) => {
    const about = catalog.generators.find((generator) => generator.name === members[0].generator)?.description ?? '';
    const picture = pictureOf(members[0]);
    return h(
      'section',
      { class: 'family' },
      h('div', {}, h('h2', {}, title(name)), h('p', { class: 'hint' }, prose(about)), picture && thumbnail(picture)),
      h('ul', {}, members.map(routeRow)),
    );
  });
  const filter = h('input', {
    type: 'search',
    'aria-label': 'Filter the routes',
    placeholder: 'Filter: market, glb, tiles…',
    value: page.state.get('filter'),
  });
  const nothing = h('p', { class: 'hint', role: 'status' });

  function narrow() {
    const wanted = filter.value.trim().toLowerCase();
    for (const section of sections) {
      const rows = [...section.querySelectorAll('li')];
      for (const row of rows) row.hidden = !row.textContent?.toLowerCase().includes(wanted);
      section.hidden = rows.every((row) => row.hidden);
    }
    nothing.textContent = sections.every((section) => section.hidden) ? 'No route matches.' : '';
    page.state.set({ filter: wanted || null });
  }

  filter.addEventListener('input', narrow);
  showReference(
    page,
    'API',
    undefined,
    h(
      'header',
      {},
      h('p', { class: 'kind' }, `worldseed ${catalog.version}`),
      h('h1', { tabindex: -1 }, 'A world is a URL'),
      h(
        'p',
        { class: 'lead' },
        `Try any of the ${catalog.routes.length} routes here, then take its URL to your game. For tools, there are `,
        h('a', { href: '/openapi.json' }, 'OpenAPI'),
        ' and ',
        h('a', { href: '/catalog?pretty' }, 'the catalog'),
        '.',
      ),
    ),
    h(
      'dl',
      { class: 'conventions' },
      Object.entries(CONVENTIONS).map(([name, text]) => h('div', {}, h('dt', {}, name), h('dd', {}, prose(text)))),
    ),
    filter,
    nothing,
    sections,
  );
  narrow();
}
