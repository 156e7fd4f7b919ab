// A ship or island to turn: the server's picture of it, or its model.
import { busy } from '../../app/api.js';
import { extend } from '../../app/urls.js';
import { segments, slider } from '../../parts/controls.js';
import { pictureExport } from '../../parts/export.js';
import { draggable } from '../../parts/gestures.js';
import { shelf } from '../../parts/panel.js';
import { livePicture, sideFor } from '../../parts/picture.js';
import { hasWebGl } from '../../parts/webgl.js';

/** @import { Page } from '../../app/page.js' */

/** @type {Record<string, {bearing: number, pitch: number}>} Where the server's camera stands for each `view`, in degrees. */
const POSES = {
  isometric: { bearing: 45, pitch: 30 },
  top: { bearing: 180, pitch: 90 },
  side: { bearing: -90, pitch: 0 },
  below: { bearing: 45, pitch: -20 },
};
const VIEWS = Object.keys(POSES);

/** Those that change a GLB, beyond the world's own. */
const MODEL_PARAMETERS = ['lod', 'collision', 'interior', 'night'];

const LARGEST_PX = 1024;
const DEGREES_PER_PIXEL = 0.5;

/** A coarse step means that a second turn comes from the browser's cache. */
const STEP_DEGREES = 5;

/**
 * @param {Page} page
 * @param {import('../../parts/scene.js').Stage} stage
 * @param {Omit<import('./solid.js').Subject, 'url'>} subject
 * @param {string} [source] The model's URL without its extension.
 */
export async function showModel(page, stage, subject, source = page.world) {
  const names = page.parameters.map(({ name }) => name).filter((name) => MODEL_PARAMETERS.includes(name));
  const url = () => extend(source, '.glb', Object.fromEntries(names.map((name) => [name, page.state.get(name)])));
  const { showSolid } = await busy(import('./solid.js'));
  stage.signal.throwIfAborted();
  showSolid(page, stage, { ...subject, url });
}

/**
 * @param {Page} page
 * @param {ReturnType<typeof import('../../parts/scene.js').showScene>} scene
 * @param {string} name
 * @param {() => HTMLElement} backdrop
 */
export function showTurntable(page, scene, name, backdrop) {
  const [angle, view] = [page.setting('angle', 0), page.setting('view', VIEWS[0])];
  const preset = { ...view, set: (/** @type {string} */ chosen) => page.state.set({ view: chosen, tilt: null }) };
  const controls = () => [
    segments('View', VIEWS, preset),
    slider('Turn', { min: 0, max: 360, step: STEP_DEGREES }, angle),
  ];
  scene.switchBetween('as', {
    model:
      hasWebGl() &&
      ((stage) => {
        const frame = backdrop();
        const pose = () => POSES[view.get()] ?? POSES.isometric;
        stage.show(frame, controls());
        return showModel(page, stage, { name, frame, pose });
      }),
    picture(stage) {
      const { image, draw } = livePicture(name, stage.signal);
      const frame = backdrop();
      const url = () => extend(page.url, '.png', { pixels: page.state.get('pixels') ?? sideFor(frame, LARGEST_PX) });
      draggable(frame, () => {
        const start = angle.get();
        return (right) => {
          const turned = Math.round((start - right * DEGREES_PER_PIXEL) / STEP_DEGREES) * STEP_DEGREES;
          angle.set(((turned % 360) + 360) % 360);
        };
      });
      frame.append(image);
      stage.show(frame, controls());
      stage.redraw(() => draw(url()));
      stage.offer(() => pictureExport(url()));
    },
  });
}

/**
 * Pictures of a world with each value of one parameter.
 * @param {Page} page
 * @param {string} parameter
 * @param {string} world
 */
export function variants({ parameters }, parameter, world) {
  return shelf(world, parameter, parameters.find(({ name }) => name === parameter)?.enum ?? [], { pixels: 160 });
}
