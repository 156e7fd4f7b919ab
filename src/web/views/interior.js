// The floor plan of a station, derelict, cave or ruin, or of one storey of a building.
import { getBlob, getJson } from '../app/api.js';
import { h } from '../app/dom.js';
import { extend, viewLink } from '../app/urls.js';
import { amount, title, words } from '../app/words.js';
import { pictureExport } from '../parts/export.js';
import { L, makeMap, mapElement } from '../parts/map.js';
import { facts, item, list, section } from '../parts/panel.js';
import { paint } from '../parts/picture.js';
import { showScene } from '../parts/scene.js';

/** @typedef {{kind: string, x: number, y: number, width: number, height: number, description: string}} Room */
/** @typedef {{name: string, occupation: string, room: number}} Person */
/** @typedef {{name: string, kind: string, width: number, height: number, locks: number, objective?: {name: string, room: number}, rooms: Room[], storey?: number, people?: Person[], links: {above?: string, below?: string, building?: string}}} Interior */

const NO_ROOM = -1;

/**
 * The map's y runs up, and the plan's runs down.
 * @param {{x?: number, y?: number, width: number, height: number}} box In tiles.
 */
const boundsOf = ({ x = 0, y = 0, width, height }) => L.latLngBounds([-y, x], [-y - height, x + width]);

/** @param {import('../app/page.js').Page} page */
export async function showInterior(page) {
  const url = extend(page.url, '.png');
  /** @type {[Interior, Blob]} */
  const [interior, png] = await Promise.all([getJson(page.url, page.signal), getBlob(url, page.signal)]);
  const { objective, rooms, storey, people = [], links } = interior;
  const plan = h('img', { alt: `The floor plan of ${interior.name}` });
  await paint(plan, png);
  const chosen = page.setting('room', NO_ROOM);
  const frame = () =>
    map.fitBounds(rooms[chosen.get()] ? boundsOf(rooms[chosen.get()]).pad(0.6) : boundsOf(interior), {
      animate: false,
    });

  /** @param {number} index */
  const visit = (index) => () => {
    chosen.set(index);
    frame();
    scene.reveal();
  };
  const items = rooms.flatMap((room, i) =>
    room.description ? [item(visit(i), undefined, title(room.kind), room.description)] : [],
  );
  const scene = showScene(page, {
    kind: storey === undefined ? words(interior.kind) : storey === 0 ? 'Ground floor' : `Floor ${storey}`,
    name: interior.name,
    panel: [
      facts({
        Rooms: amount(items.length),
        Locks: interior.locks > 0 && amount(interior.locks),
        Tiles: `${interior.width} × ${interior.height}`,
      }),
      objective && section('Objective', list([item(visit(objective.room), undefined, objective.name, 'Show where')])),
      section('Rooms', list(items, 6)),
      people.length > 0 &&
        section(
          'People',
          list(
            people.map((person) => item(visit(person.room), undefined, person.name, title(person.occupation))),
            4,
          ),
        ),
    ],
  });
  const stage = scene.stage();
  const canvas = mapElement('Floor plan. Arrows pan, and plus and minus zoom.');
  /** @type {(label: string, link?: string) => import('../app/dom.js').Child} */
  const way = (label, link) => link && h('a', { class: 'button', id: label, href: viewLink(link) }, label);
  stage.show(canvas, way('Downstairs', links.below), way('Upstairs', links.above), way('Outside', links.building));
  stage.offer(() => pictureExport(url, true));
  const map = makeMap(canvas, page.signal, { crs: L.CRS.Simple, minZoom: 0, maxZoom: 6, zoomSnap: 0 });
  chosen.watch(frame);
  // Leaflet takes an element in place of a URL, though its types do not say so.
  L.imageOverlay(/** @type {any} */ (plan), boundsOf(interior), { alt: plan.alt }).addTo(map);
}
