// A GLB model to turn, tilt and zoom. Its camera follows the same `angle` as the server's picture of it.
import { busy, getBlob, keepTrying } from '../../app/api.js';
import { succession } from '../../app/state.js';
import {
  Box3,
  DirectionalLight,
  GLTFLoader,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
} from '../../lib/three.js';
import { fileExport, withSnapshot } from '../../parts/export.js';
import { draggable, zoomable } from '../../parts/gestures.js';
import { lightWindows, makeRenderer, meshesOf } from '../../parts/renderer.js';

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {HTMLElement} frame What the model is shown in.
 * @property {() => string} url Its GLB.
 * @property {() => {bearing: number, pitch: number}} pose In degrees, before `angle` and `tilt` are added.
 * @property {() => boolean} [night] For a model whose lights are off by day.
 */

const FIELD_OF_VIEW_DEGREES = 28;
const DEGREES_PER_PIXEL = 0.5;
const KEY_STEP_PX = 30;
const [NEAREST_ZOOM, FARTHEST_ZOOM, ZOOM_PER_WHEEL_PIXEL] = [6, 0.6, 0.0015];

/** The sun keeps to the camera's left, as in the server's pictures. */
const [SUN_BEARING, SUN_HEIGHT] = [-55, 48];

const DAY = { sun: 0xfff2dd, sunlight: 2.6, sky: 0xcfe0ff, ground: 0x8a7f78, skylight: 1.5 };
const NIGHT = { sun: 0x9db4ff, sunlight: 0.9, sky: 0x7f92d8, ground: 0x39405f, skylight: 1 };

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {number} bearing
 * @param {number} height
 * @param {number} distance
 */
const towards = (bearing, height, distance) =>
  new Vector3().setFromSphericalCoords(
    distance,
    MathUtils.degToRad(90 - MathUtils.clamp(height, -89.9, 89.9)),
    MathUtils.degToRad(bearing),
  );

/**
 * Moves a model to the origin at a radius of 1, so that one camera and one shadow map suit every size.
 * @param {Blob} glb
 */
async function loadModel(glb) {
  const { scene: model } = await new GLTFLoader().parseAsync(await glb.arrayBuffer(), '');
  const meshes = meshesOf(model);
  const { center } = new Box3().setFromObject(model).getBoundingSphere(new Sphere());
  const corner = new Vector3();
  let radius = 0;
  for (const mesh of meshes) {
    mesh.castShadow = mesh.receiveShadow = mesh.visible = mesh.material.opacity > 0;
    // With nothing around to reflect, a metal would be black.
    mesh.material.metalness = Math.min(mesh.material.metalness, 0.2);
    for (let i = 0; i < mesh.geometry.attributes.position.count; i++)
      radius = Math.max(radius, mesh.localToWorld(mesh.getVertexPosition(i, corner)).distanceTo(center));
  }
  model.scale.setScalar(1 / radius);
  model.position.copy(center).divideScalar(-radius);
  return model;
}

/**
 * @param {import('../../app/page.js').Page} page
 * @param {import('../../parts/scene.js').Stage} stage
 * @param {Subject} subject
 */
export function showSolid(page, stage, { name, frame, url, pose, night }) {
  const { canvas, renderer, render } = makeRenderer(`${name}. Arrows turn it, and plus and minus zoom.`, stage.signal);
  const [angle, tilt, zoom] = [page.setting('angle', 0), page.setting('tilt', 0), page.setting('zoom', 1)];
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, 0.05, 40);
  const [sun, sky] = [new DirectionalLight(), new HemisphereLight()];
  const scene = new Scene().add(sun, sky);
  renderer.shadowMap.enabled = sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -1, right: 1, top: 1, bottom: -1, near: 1, far: 3 });
  Object.assign(sun.shadow, { normalBias: 0.004, bias: -0.001 });
  sun.shadow.mapSize.setScalar(2048);

  let frameRequest = 0;
  function draw() {
    const light = night?.() ? NIGHT : DAY;
    const bearing = pose().bearing + angle.get();
    const narrowest =
      Math.tan(MathUtils.degToRad(FIELD_OF_VIEW_DEGREES / 2)) * Math.min(1, canvas.clientWidth / canvas.clientHeight);
    camera.position.copy(
      towards(
        bearing,
        pose().pitch + tilt.get(),
        1.2 / narrowest / MathUtils.clamp(zoom.get(), FARTHEST_ZOOM, NEAREST_ZOOM),
      ),
    );
    camera.lookAt(0, 0, 0);
    sun.position.copy(towards(bearing + SUN_BEARING, SUN_HEIGHT, 2));
    sun.color.set(light.sun);
    sky.color.set(light.sky);
    sky.groundColor.set(light.ground);
    [sun.intensity, sky.intensity] = [light.sunlight, light.skylight];
    if (night) for (const { material } of meshesOf(scene)) lightWindows(material, night());
    render(scene, camera);
    return canvas;
  }

  const nextLoad = succession(stage.signal);
  let [loaded, model] = ['', /** @type {import('three').Object3D | undefined} */ (undefined)];
  let loading = Promise.resolve();
  async function load() {
    const signal = nextLoad();
    const fresh = await busy(keepTrying(signal, () => getBlob(loaded, signal)).then(loadModel));
    signal.throwIfAborted();
    for (const mesh of model ? meshesOf(model) : []) mesh.geometry.dispose();
    model?.removeFromParent();
    scene.add((model = fresh));
    draw();
  }

  function turnFromHere() {
    const [turned, tilted, { pitch }] = [angle.get(), tilt.get(), pose()];
    return (/** @type {number} */ right, /** @type {number} */ down) =>
      page.state.set({
        angle: MathUtils.euclideanModulo(Math.round(turned - right * DEGREES_PER_PIXEL), 360),
        tilt: MathUtils.clamp(Math.round(tilted + down * DEGREES_PER_PIXEL), -90 - pitch, 90 - pitch) || null,
      });
  }

  /** @param {number} factor */
  const zoomBy = (factor) => zoom.set(+MathUtils.clamp(zoom.get() * factor, FARTHEST_ZOOM, NEAREST_ZOOM).toFixed(3));
  draggable(canvas, turnFromHere);
  zoomable(canvas, ZOOM_PER_WHEEL_PIXEL, zoomBy);
  canvas.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? 0.8 : 1.25);
    if (!arrow) return;
    event.preventDefault();
    turnFromHere()(arrow[0] * KEY_STEP_PX, arrow[1] * KEY_STEP_PX);
  });
  frame.append(canvas);
  stage.offer(() => withSnapshot(fileExport(url(), 'glb'), () => loading.then(draw), page.address));
  stage.redraw(() => {
    cancelAnimationFrame(frameRequest);
    frameRequest = requestAnimationFrame(draw);
    if (url() === loaded) return;
    loaded = url();
    loading = load();
  });
}
