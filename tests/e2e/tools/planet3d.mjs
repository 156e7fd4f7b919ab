// Drives the example pages of docs/examples/planet3d, with a camera that the test places.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };

/** Each function runs in its page. It moves the camera, and resolves when every tile in view has loaded. */
const LOOK = {
  async three({ eye, target, up, sunlight, sky = 0 }) {
    const { renderer, scene, camera, tiles, sun } = window;
    renderer.setAnimationLoop(null);
    camera.position.set(...eye);
    camera.up.set(...up);
    camera.lookAt(...target);
    Object.assign(camera, { near: 0.3, far: 1e9 }).updateProjectionMatrix();
    camera.updateMatrixWorld();
    renderer.setClearColor(sky);
    sun.position.set(...sunlight);
    for (let idle = 0; idle < 4; idle = tiles.isLoading || !tiles.root || tiles.processNodeQueue.running ? 0 : idle + 1) {
      tiles.update();
      await new Promise((done) => setTimeout(done, 15));
    }
    renderer.render(scene, camera);
    return { picture: renderer.domElement.toDataURL(), finestError: Math.min(...[...tiles.visibleTiles].map((tile) => tile.geometricError)) };
  },

  async cesium({ eye, target, up, sunlight }) {
    const { widget, tiles, Cesium: { Cartesian3, DirectionalLight } } = window;
    widget.useDefaultRenderLoop = false;
    const unit = (v) => Cartesian3.normalize(v, v);
    const destination = Cartesian3.fromArray(eye);
    const direction = unit(Cartesian3.fromArray(target.map((to, i) => to - eye[i])));
    const right = unit(Cartesian3.cross(direction, Cartesian3.fromArray(up), new Cartesian3()));
    widget.camera.setView({ destination, orientation: { direction, up: Cartesian3.cross(right, direction, new Cartesian3()) } });
    widget.scene.light = new DirectionalLight({ direction: Cartesian3.fromArray(sunlight.map((x) => -x)), intensity: 2 });
    for (let idle = 0; idle < 3; idle = tiles.tilesLoaded ? idle + 1 : 0) {
      widget.render();
      await new Promise((done) => setTimeout(done, 15));
    }
    let finestError = Infinity;
    const stop = tiles.tileVisible.addEventListener((tile) => (finestError = Math.min(finestError, tile.geometricError)));
    widget.render();
    stop();
    return { picture: widget.canvas.toDataURL(), finestError };
  },
};

/** Opens a client's page on a tileset. `traffic` counts its requests to that server. */
export async function openClient(browser, client, tileset, viewport) {
  const page = await browser.newPage({ viewport });
  const traffic = { requests: 0, bytes: 0, failures: [] };
  const { origin } = new URL(tileset);
  await page.route(`${origin}/example/**`, async (route) => {
    const path = new URL(route.request().url()).pathname.slice('/example/'.length);
    const folder = path.startsWith('node_modules/') ? 'tests/e2e/tools' : 'docs/examples/planet3d';
    await route.fulfill({ body: await readFile(join(folder, path)), contentType: TYPES[extname(path)] });
  });
  page.on('pageerror', (error) => traffic.failures.push(error.message));
  page.on('response', (response) => {
    if (!response.url().startsWith(`${origin}/planet/`)) return;
    traffic.requests++;
    traffic.bytes += Number(response.headers()['content-length']);
    if (!response.ok()) traffic.failures.push(`${response.status()} ${response.url()}`);
  });
  await page.goto(`${origin}/example/${client}.html?tileset=${encodeURIComponent(tileset)}`);
  await page.waitForFunction(() => window.tiles, null, { polling: 50 });
  const look = async (view) => {
    const { picture, finestError } = await page.evaluate(LOOK[client], view);
    return { png: Buffer.from(picture.split(',')[1], 'base64'), finestError };
  };
  return { page, traffic, look };
}

/** A camera `height` metres above a place, looking towards `heading` degrees and `pitch` degrees down. */
export function cameraAt({ lat, lon, elevation_m }, radius_m, height, heading, pitch) {
  const [φ, λ, h, p] = [lat, lon, heading, pitch].map((degrees) => (degrees * Math.PI) / 180);
  const { sin, cos } = Math;
  const up = [cos(φ) * cos(λ), cos(φ) * sin(λ), sin(φ)];
  const east = [-sin(λ), cos(λ), 0];
  const north = [-sin(φ) * cos(λ), -sin(φ) * sin(λ), cos(φ)];
  const eye = up.map((u) => u * (radius_m + elevation_m + height));
  return {
    eye,
    up,
    target: eye.map((e, i) => e + 100 * (cos(p) * (cos(h) * north[i] + sin(h) * east[i]) - sin(p) * up[i])),
    sunlight: up.map((u, i) => 0.75 * u - 0.5 * east[i] - 0.45 * north[i]),
  };
}
