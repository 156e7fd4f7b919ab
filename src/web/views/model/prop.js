// A tree, plant, rock or deposit.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend } from '../../app/urls.js';
import { amount, title } from '../../app/words.js';
import { facts, section } from '../../parts/panel.js';
import { showScene } from '../../parts/scene.js';
import { showTurntable, variants } from './turntable.js';

/** @param {import('../../app/page.js').Page} page */
export async function showProp(page) {
  /** @type {{kind: string, group: string, climate: string, height_m: number, radius_m: number}} */
  const prop = await getJson(page.url, page.signal);
  const name = title(prop.kind);
  const scene = showScene(page, {
    kind: prop.group,
    name,
    panel: [
      facts({ Height: amount(prop.height_m, 'm'), Radius: amount(prop.radius_m, 'm'), Climate: title(prop.climate) }),
      section('Other kinds', variants(page, 'kind', extend(page.world, '', { height_m: null }))),
    ],
  });
  showTurntable(page, scene, name, () => h('div', { class: 'exhibit plot' }));
}
