// A floating island.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { amount, title } from '../../app/words.js';
import { facts, section } from '../../parts/panel.js';
import { showScene } from '../../parts/scene.js';
import { showTurntable, variants } from './turntable.js';

/** @typedef {{climate: string, size: number, height: number, voxel_count: number, tree_count: number, islet_count: number, ore_count: number, landmark?: string}} Island */

/** @param {import('../../app/page.js').Page} page */
export async function showIsland(page) {
  /** @type {Island} */
  const island = await getJson(page.url, page.signal);
  const name = `${title(island.climate)} island`;
  const scene = showScene(page, {
    kind: 'Floating island',
    name,
    panel: [
      facts({
        Size: `${island.size} × ${island.height} m`,
        Voxels: amount(island.voxel_count),
        Trees: amount(island.tree_count),
        Islets: amount(island.islet_count),
        'Ore veins': amount(island.ore_count),
        Landmark: island.landmark && title(island.landmark),
      }),
      section('In other climates', variants(page, 'climate', page.world)),
    ],
  });
  showTurntable(page, scene, name, () => h('div', { class: 'exhibit air' }));
}
