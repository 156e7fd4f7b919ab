// A star system: its orbits, worlds, market and missions.
import { awaitJson, getJson } from '../../app/api.js';
import { fill, h } from '../../app/dom.js';
import { extend, viewLink, worldOf } from '../../app/urls.js';
import { amount, counted, dotted, multitude, title, words } from '../../app/words.js';
import { segments, slider } from '../../parts/controls.js';
import { pictureExport } from '../../parts/export.js';
import { item, list, section } from '../../parts/panel.js';
import { livePicture, pixelRatio, thumbnail } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';
import { marketTable } from './market.js';
import { missionBoard } from './missions.js';
import { societyFacts } from './society.js';

/** @import { Body, Planet, Station, System } from './types.js' */

const TABS = ['places', 'market', 'missions'];
const DIAGRAM_PX = 1200;
const DAYS_ON_SLIDER = 365;

/**
 * @param {Body} body
 * @param {number} side In CSS pixels.
 */
const globe = (body, side) => thumbnail(extend(body.links.planet, '.png', { size: side * pixelRatio() }));

/** @param {string} url */
const hull = (url) => thumbnail(extend(url, '.png', { pixels: 96 }));

/** @param {Planet} planet */
function planetLink(planet) {
  return h(
    'a',
    { href: viewLink(planet.links.planet) },
    globe(planet, 96),
    h('b', {}, planet.name),
    h('small', {}, words(planet.type)),
    h('small', {}, amount(planet.orbit_au, 'AU')),
    planet.population > 0 && h('small', { class: 'warm' }, `${multitude(planet.population)} people`),
  );
}

/** @param {Station} station */
function stationItems({ name, type, links }) {
  return [
    links.ship && item(viewLink(links.ship), hull(links.ship), name, title(type)),
    links.interior &&
      item(
        viewLink(links.interior),
        thumbnail(extend(links.interior, '.png', { tile_size: 4, labels: false })),
        `Inside ${name}`,
        'Floor plan',
      ),
  ].filter((each) => each instanceof HTMLElement);
}

/** @param {System} system */
function places({ planets, stations, links }) {
  const moons = planets.flatMap((planet) => planet.moons);
  const sky = thumbnail(extend(links.sky, '.png', { width: 96, height: 96, zoom: 0.25 }));
  return [
    list([
      ...stations.flatMap(stationItems),
      ...(links.ship ? [item(viewLink(links.ship), hull(links.ship), 'A passing ship', 'Local traffic')] : []),
      item(viewLink(links.sky), sky, 'The sky from here', 'Fly through it'),
    ]),
    moons.length > 0 &&
      section(
        counted(moons.length, 'moon'),
        list(
          moons.map((moon) =>
            item(
              viewLink(moon.links.planet),
              globe(moon, 48),
              moon.name,
              dotted(words(moon.type), amount(moon.temperature_k, 'K')),
            ),
          ),
          3,
        ),
      ),
  ];
}

/** @param {import('../../app/page.js').Page} page */
export async function showSystem(page) {
  const { state, signal, world } = page;
  /** @type {System} */
  const system = await getJson(page.url, signal);
  const galaxy = worldOf(world);
  const [day, tab] = [page.setting('day', 0), page.setting('tab', TABS[0], true)];
  const sheet = h('div', { class: 'stack' });
  const scene = showScene(page, {
    kind: system.full_name.replace(system.name, '').trim() || 'Star system',
    name: system.name,
    fixed: true,
    panel: [
      h('p', { class: 'lead' }, system.description),
      societyFacts(system),
      segments('About this system', TABS, tab),
      sheet,
    ],
  });

  const placeList = places(system);
  state.watch(['tab', 'day'], signal, async (current) => {
    const chosen = tab.get();
    if (chosen !== 'market' && chosen !== 'missions') return fill(sheet, placeList);
    const answer = await awaitJson(extend(world, `/${chosen}`, { day: day.get() }), current);
    fill(sheet, chosen === 'market' ? marketTable(answer) : missionBoard(answer, galaxy, system.inhabited));
  });

  const stage = scene.stage();
  const { image, draw } = livePicture(`The orbits of ${system.name}`, signal);
  const width = DIAGRAM_PX * (innerWidth > DIAGRAM_PX ? pixelRatio() : 1);
  const url = () =>
    extend(page.url, '.png', { labels: state.get('labels') ?? false, width: state.get('width') ?? width });
  stage.show(
    h(
      'div',
      { class: 'system' },
      h('div', { class: 'orrery' }, image),
      h('nav', { class: 'planets', 'aria-label': 'Planets' }, system.planets.map(planetLink)),
    ),
    slider('Day', { min: Math.min(0, day.get()), max: Math.max(0, day.get()) + DAYS_ON_SLIDER }, day),
    h('a', { class: 'button', href: viewLink(galaxy, { star: system.id }) }, 'Show on the map'),
  );
  stage.redraw(() => draw(url()));
  stage.offer(() => pictureExport(url(), true));
}
