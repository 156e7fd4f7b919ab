// A strategy game's board, cut from a planet.
import { getJson } from '../../app/api.js';
import { h } from '../../app/dom.js';
import { extend } from '../../app/urls.js';
import { amount, percent, title } from '../../app/words.js';
import { pictureExport } from '../../parts/export.js';
import { facts } from '../../parts/panel.js';
import { livePicture } from '../../parts/picture.js';
import { showScene } from '../../parts/scene.js';

/** @param {import('../../app/page.js').Page} page */
export async function showBoard(page) {
  /** @type {{grid: string, columns: number, rows: number, cell_km: number, starts: unknown[], fairness?: number}} */
  const { grid, columns, rows, cell_km, starts, fairness } = await getJson(page.url, page.signal);
  const name = `${title(grid)} board`;
  const scene = showScene(page, {
    kind: 'Game board',
    name,
    tunable: ['lat', 'lon', 'grid', 'columns', 'rows', 'cell_km', 'players'],
    panel: [
      facts({
        Cells: `${columns} × ${rows}`,
        'Each cell': amount(cell_km, 'km'),
        Starts: amount(starts.length),
        Fairness: !!fairness && percent(fairness),
      }),
    ],
  });
  const stage = scene.stage();
  const { image, draw } = livePicture(name, page.signal);
  const url = extend(page.url, '.png');
  stage.show(h('div', { class: 'exhibit' }, image));
  stage.offer(() => pictureExport(url, true));
  draw(url);
}
