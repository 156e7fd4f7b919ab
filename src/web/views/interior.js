// The floor plan of a station or derelict.
import { getBlob, getJson } from '../app/api.js';
import { h } from '../app/dom.js';
import { extend } from '../app/urls.js';
import { amount, title, words } from '../app/words.js';
import { L, makeMap, mapElement } from '../parts/map.js';
import { facts, item, list, section, showScene } from '../parts/panel.js';
import { paint } from '../parts/picture.js';

/** @typedef {{kind: string, x: number, y: number, width: number, height: number, description: string}} Room */
/** @typedef {{name: string, kind: string, width: number, height: number, locks: number, objective: {name: string, room: number}, rooms: Room[]}} Interior */

/**
 * The map's y runs up, and the plan's runs down.
 * @param {{x?: number, y?: number, width: number, height: number}} box In tiles.
 */
const boundsOf = ({ x = 0, y = 0, width, height }) => L.latLngBounds([-y, x], [-y - height, x + width]);

/** @param {import('../app/router.js').Page} page */
export async function showInterior(page) {
  /** @type {[Interior, Blob]} */
  const [interior, png] = await Promise.all([
    getJson(page.url, page.signal),
    getBlob(extend(page.url, '.png'), page.signal),
  ]);
  const plan = h('img', { alt: `The floor plan of ${interior.name}` });
  await paint(plan, png);
  const canvas = mapElement('Floor plan. Arrows pan, and plus and minus zoom.');
  const rooms = interior.rooms.filter((room) => room.description);
  /** @param {Room} room */
  const visit = (room) => map.fitBounds(boundsOf(room).pad(0.6));
  showScene(page, {
    kind: words(interior.kind),
    name: interior.name,
    stage: [canvas],
    panel: [
      facts({
        Rooms: amount(rooms.length),
        Locks: amount(interior.locks),
        Tiles: `${interior.width} × ${interior.height}`,
      }),
      section(
        'Objective',
        list([
          item(() => visit(interior.rooms[interior.objective.room]), undefined, interior.objective.name, 'Show where'),
        ]),
      ),
      section(
        'Rooms',
        list(
          rooms.map((room) => item(() => visit(room), undefined, title(room.kind), room.description)),
          6,
        ),
      ),
    ],
  });
  const map = makeMap(canvas, page.signal, { crs: L.CRS.Simple, minZoom: 0, maxZoom: 6, zoomSnap: 0 });
  map.fitBounds(boundsOf(interior));
  // Leaflet takes an element in place of a URL, though its types do not say so.
  L.imageOverlay(/** @type {any} */ (plan), boundsOf(interior), { alt: plan.alt }).addTo(map);
}
