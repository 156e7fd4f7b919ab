// A challenge on the map of its galaxy: today's, one from the archive, or that of any seed.
import { Problem, awaitJson, getJson } from '../app/api.js';
import { h, inPlace } from '../app/dom.js';
import { go, render } from '../app/router.js';
import { localSetting } from '../app/state.js';
import { decode, extend, split, viewLink } from '../app/urls.js';
import { amount, dotted } from '../app/words.js';
import { segments } from '../parts/controls.js';
import { mapElement } from '../parts/map.js';
import { facts, item, list, section, swatch } from '../parts/panel.js';
import { showScene } from '../parts/scene.js';
import { Chart } from './galaxy/chart.js';

/** @import { Page } from '../app/page.js' */
/** @typedef {{id: string, full_name: string, name: string, colour: string, x: number, y: number}} End */
/** @typedef {{name: string, description: string, helps: boolean}} Modifier */

/**
 * @typedef {object} Challenge
 * @property {string} seed
 * @property {{kind: string, start: End, goal: End, targets?: End[], par: number, par_jumps: number, max_jumps?: number, modifiers: Modifier[]}} challenge
 * @property {{galaxy: string, start: string, goal: string, route: string, previous?: string, next?: string}} links
 */

/** @typedef {Challenge & {game: string, period: string, date: string, next_at: string, next_commitment: string}} Daily */

/** How a server with no daily secret answers. */
const UNAVAILABLE = 503;

const KINDS = ['route', 'trade', 'survey'];
const LAYERS = 'stars,glow,lanes';

/** How soon to ask again, if this clock has passed the turn of the day and the server's has not. */
const RECHECK_MS = 5000;

/**
 * @param {Page} page
 * @param {Challenge} answer
 * @param {{kind: string, name: string, controls?: import('../app/dom.js').Child, closing?: HTMLElement, subject?: string}} extras
 */
async function showTrip(page, { challenge, links }, { kind, name, controls, closing, subject }) {
  const [galaxy, { hops }] = await Promise.all([getJson(links.galaxy, page.signal), getJson(links.route, page.signal)]);
  const { start, goal, targets = [], par, par_jumps, max_jumps, modifiers } = challenge;
  const direct = challenge.kind === KINDS[0];
  const canvas = mapElement('Map of the way. Arrows pan, and plus and minus zoom.');
  const scene = showScene(page, {
    kind,
    name,
    fixed: true,
    subject,
    panel: [
      list([
        item(viewLink(links.start), swatch(start.colour), start.full_name, 'Start'),
        item(viewLink(links.goal), swatch(goal.colour), goal.full_name, 'Goal'),
      ]),
      facts({
        Par: amount(par, challenge.kind === 'trade' ? 'credits' : 'ly'),
        Jumps: direct && amount(par_jumps),
        'Most jumps': !!max_jumps && amount(max_jumps),
        Targets: targets.length > 0 && amount(targets.length),
      }),
      modifiers.map((modifier) =>
        h(
          'div',
          { class: 'card tight' },
          h('h3', { class: modifier.helps ? 'good' : 'bad' }, modifier.name),
          h('p', {}, modifier.description),
        ),
      ),
      h(
        'a',
        {
          class: 'button primary',
          href: viewLink(links.galaxy, { from: start.id, to: goal.id, layers: LAYERS }),
        },
        'Explore this galaxy',
      ),
      closing,
    ],
  });
  const stage = scene.stage();
  const choose = (/** @type {string} */ chosen) => go(viewLink(extend(page.url, '', { kind: chosen })));
  stage.show(canvas, segments('Kind', KINDS, localSetting(challenge.kind, choose)), controls);
  const chart = new Chart(canvas, page, links.galaxy, galaxy, [...hops, ...targets]);
  chart.showLayers(LAYERS);
  // Only a route's par is the shortest way.
  if (direct) chart.showCourse(hops);
  else chart.showStops([start, goal, ...targets]);
}

/** @param {Page} page */
export async function showChallenge(page) {
  const name = decode(page.path.split('/')[2]);
  await showTrip(page, await getJson(page.url, page.signal), { kind: 'The challenge of a seed', name });
}

/**
 * @param {Daily} daily
 * @param {Record<string, string>} asked The page's parameters.
 */
function fairness({ game, period, next_at, next_commitment, links }, asked) {
  const input = h('input', { id: 'game', value: game, required: true, 'aria-label': 'Game', spellcheck: 'false' });
  const onsubmit = inPlace(() =>
    go(viewLink(extend(`/daily/${encodeURIComponent(input.value)}`, '', { ...asked, period }))),
  );
  const when = new Date(next_at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return section(
    'Fair play',
    h(
      'p',
      { class: 'hint' },
      `The next ${links.next ? 'began' : 'begins'} on ${when}, your time. Its seed and nonce hash to:`,
    ),
    h('pre', { class: 'command' }, next_commitment),
    h('p', { class: 'hint' }, 'Each game has challenges of its own.'),
    h('form', { class: 'joined', onsubmit }, input, h('button', {}, 'Show')),
  );
}

/**
 * Shows the page anew once the next challenge has begun.
 * @param {Page} page
 * @param {Daily} daily
 */
function watchForNext(page, { next_at }) {
  const check = async () => {
    const now = await awaitJson(page.url, page.signal);
    if (now.links.next || now.next_at !== next_at) return render();
    timer = setTimeout(check, RECHECK_MS);
  };
  let timer = setTimeout(check, Math.max(Date.parse(next_at) - Date.now(), 0));
  page.signal.addEventListener('abort', () => clearTimeout(timer));
}

/** @param {Page} page */
export async function showDaily(page) {
  /** @type {Daily} */
  const daily = await getJson(page.url, page.signal).catch((error) => {
    const today = new Date().toISOString().split('T')[0];
    if (error instanceof Problem && error.status === UNAVAILABLE)
      error.remedy = { label: 'See one that needs no secret', link: `#/challenge/worldseed-${today}` };
    throw error;
  });
  const { game, period, date, links } = daily;
  const asked = Object.fromEntries(split(page.url)[1]);
  await showTrip(page, daily, {
    kind: dotted(period === 'week' ? 'Weekly challenge' : 'Daily challenge', game),
    name: new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
    subject: extend(`/daily/${encodeURIComponent(game)}/${date}`, '', asked),
    controls: [
      segments(
        'Period',
        ['day', 'week'],
        localSetting(period, (chosen) => go(viewLink(extend(page.url, '', { period: chosen })))),
      ),
      links.previous && h('a', { class: 'button', id: 'earlier', href: viewLink(links.previous) }, 'Earlier'),
      links.next && h('a', { class: 'button', id: 'later', href: viewLink(links.next) }, 'Later'),
    ],
    closing: fairness(daily, asked),
  });
  if (!links.next) watchForNext(page, daily);
}
