// A planet's 3D tiles, in a scene whose origin follows the viewer: x is east, y up and z south.
// Coordinates near the viewer then stay small enough for a graphics card's floats.
import { busy, retryDelay } from '../../../app/api.js';
import {
  Box3,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Raycaster,
  TilesRenderer,
  Triangle,
  Vector3,
} from '../../../lib/three.js';
import { meshesOf } from '../../../parts/renderer.js';

/** Higher than any mountain above any valley. */
const SKY_HIGH_M = 40000;

/** A second camera looks down on the viewer's place, so that there is ground underfoot wherever the first one looks. */
const [FOOT_CAMERA_M, FOOT_CAMERA_PX] = [6, 256];

/** The error that a tile may show. From high up there are few tiles in view and no buildings, so they can be finer. */
const [HIGH_M, HIGH_ERROR_PX, LOW_ERROR_PX] = [100000, 7, 16];

/** Open ground is sought at this many points of a sunflower spiral, the first of which are so far apart. */
const [SEARCH_POINTS, SEARCH_SPACING_M, GOLDEN_ANGLE] = [150, 3, 2.39996];

/** Open ground has nothing above it at these offsets, east and south in metres. */
const CLEARING = [
  [0, 0],
  [2, 0],
  [-2, 0],
  [0, 2],
  [0, -2],
];

/** A tile's parts by name. Any other, such as grass, is only to be seen. */
const [LAND, WATER, STRUCTURES] = ['ground', 'water', 'things'];
const SURFACE = [LAND, WATER];
const SOLID = [LAND, WATER, STRUCTURES];

export const DOWN = new Vector3(0, -1, 0);

/**
 * @param {number} lat
 * @param {number} lon
 */
export function unitVector(lat, lon) {
  const [north, east] = [lat, lon].map(MathUtils.degToRad);
  return new Vector3(Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north));
}

/** @param {Vector3} point From the planet's centre. */
export function placeOf({ x, y, z }) {
  const [lat, lon] = [Math.atan2(z, Math.hypot(x, y)), Math.atan2(y, x)].map(MathUtils.radToDeg);
  return { lat: +lat.toFixed(8), lon: +lon.toFixed(8) };
}

/** The library warns of every part of a 1.1 tileset, hundreds in a descent, though ours use nothing that it lacks. */
class QuietTiles extends TilesRenderer {
  /** @type {(json: object, ...rest: unknown[]) => void} */
  preprocessTileset(json, ...rest) {
    // @ts-expect-error: the library's types leave this method out.
    super.preprocessTileset({ ...json, asset: { version: '1.0' } }, ...rest);
  }
}

export class Terrain {
  toPlanet = new Matrix4();
  loading = false;
  #tiles;
  #footCamera = new PerspectiveCamera(90, 1, 1, 1e9);
  #raycaster = new Raycaster();

  /**
   * @param {string} url The tileset's.
   * @param {PerspectiveCamera} camera
   * @param {AbortSignal} signal
   * @param {(material: import('three').MeshStandardMaterial) => void} prepare
   * @param {() => void} onchange Something has arrived, so it is time for another update.
   */
  constructor(url, camera, signal, prepare, onchange) {
    const tiles = (this.#tiles = new QuietTiles(location.origin + url));
    this.group = tiles.group;
    this.group.matrixAutoUpdate = false;
    // What lies just out of sight still casts shadows and stops a walker.
    Object.assign(tiles, { displayActiveTiles: true, autoDisableRendererCulling: false });
    tiles.setCamera(camera);
    tiles.setCamera(this.#footCamera);
    tiles.setResolution(this.#footCamera, FOOT_CAMERA_PX, FOOT_CAMERA_PX);
    tiles.addEventListener('load-model', ({ scene }) => {
      for (const mesh of meshesOf(scene)) {
        // The loader numbers the parts of a tile that has several. Their materials say what each is.
        mesh.name = mesh.material.name;
        mesh.receiveShadow = true;
        mesh.castShadow = mesh.name === STRUCTURES;
        prepare(mesh.material);
      }
    });
    for (const type of ['needs-update', 'load-tileset', 'tiles-load-end']) tiles.addEventListener(type, onchange);
    /** Settles when there is first something whole to see. */
    this.firstLoad = new Promise((resolve) => tiles.addEventListener('tiles-load-end', resolve));
    this.#reportLoading(signal, onchange);
    signal.addEventListener('abort', () => tiles.dispose());
  }

  /**
   * Shows the busy bar while tiles load, and asks again for any that fail.
   * @param {AbortSignal} signal
   * @param {() => void} onchange
   */
  #reportLoading(signal, onchange) {
    const tiles = this.#tiles;
    let [finish, failures] = [() => {}, 0];
    /** @type {(object | null)[]} Null stands for the root. */
    const failed = [];
    tiles.addEventListener('tiles-load-start', async () => {
      this.loading = true;
      await busy(new Promise((resolve) => (finish = () => resolve(undefined))));
      this.loading = false;
    });
    tiles.addEventListener('tiles-load-end', () => finish());
    signal.addEventListener('abort', () => finish());
    tiles.addEventListener('load-model', () => {
      failures = 0;
      dispatchEvent(new CustomEvent('requestsuccess', { detail: performance.now() }));
    });
    tiles.addEventListener('load-error', async ({ tile }) => {
      if (failed.push(tile) > 1) return;
      dispatchEvent(new CustomEvent('requestretry', { detail: 'Part of the planet did not arrive. Trying again.' }));
      await retryDelay(failures++);
      // The library's own reset serves only for the root: it leaves a tile in the cache, which stops a new request.
      for (const each of failed.splice(0)) {
        if (each) tiles.lruCache.remove(each);
        else tiles.resetFailedTiles();
      }
      onchange();
    });
  }

  /**
   * Puts the scene's origin at a place.
   * @param {number} lat
   * @param {number} lon
   * @param {number} radius From the planet's centre, in metres.
   */
  centreOn(lat, lon, radius) {
    const [up, east] = [unitVector(lat, lon), unitVector(0, lon + 90)];
    this.toPlanet.makeBasis(east, up, east.clone().cross(up)).setPosition(up.clone().multiplyScalar(radius));
    this.group.matrix.copy(this.toPlanet).invert();
    this.group.matrixWorldNeedsUpdate = true;
    this.group.updateMatrixWorld(true);
  }

  /**
   * Chooses and requests the tiles for a camera.
   * @param {PerspectiveCamera} camera
   * @param {HTMLElement} canvas
   * @param {number} distance The camera's from the origin.
   */
  update(camera, canvas, distance) {
    this.#footCamera.position.set(0, Math.max(FOOT_CAMERA_M, distance), 0);
    this.#footCamera.rotation.x = -Math.PI / 2;
    this.#footCamera.updateMatrixWorld();
    this.#tiles.setResolution(camera, canvas.clientWidth, canvas.clientHeight);
    this.#tiles.errorTarget = distance > HIGH_M ? HIGH_ERROR_PX : LOW_ERROR_PX;
    this.#tiles.update();
  }

  /**
   * The first thing along a ray.
   * @param {Vector3} from
   * @param {Vector3} direction
   * @param {number} far
   * @param {string[]} [parts]
   */
  hit(from, direction, far, parts = SOLID) {
    this.#raycaster.set(from, direction);
    this.#raycaster.far = far;
    const hits = this.#raycaster.intersectObject(this.group);
    return hits.find(({ object, distance }) => distance <= far && parts.includes(object.name));
  }

  /**
   * The ground's y at a point, unless the tile there is still too coarse to trust.
   * @param {{x: number, z: number}} point
   * @param {number} tolerance In metres.
   */
  groundAt({ x, z }, tolerance) {
    const hit = this.hit(new Vector3(x, SKY_HIGH_M, z), DOWN, 2 * SKY_HIGH_M, SURFACE);
    return hit && hit.object.userData.tile.geometricError <= tolerance ? hit.point.y : undefined;
  }

  /**
   * The y of the highest roof or tree within some metres above or below a point.
   * @param {Vector3} point
   * @param {number} reach
   */
  roofAt(point, reach) {
    return this.hit(point.clone().setY(point.y + reach), DOWN, 2 * reach, [STRUCTURES])?.point.y;
  }

  /** The nearest point to the origin that is dry and has only sky above it, if there is one close by. */
  openGround() {
    for (let i = 0; i < SEARCH_POINTS; i++) {
      const point = new Vector3().setFromCylindricalCoords(SEARCH_SPACING_M * Math.sqrt(i), i * GOLDEN_ANGLE, 0);
      const open = CLEARING.every(([east, south]) => {
        const above = new Vector3(point.x + east, SKY_HIGH_M, point.z + south);
        return this.hit(above, DOWN, 2 * SKY_HIGH_M)?.object.name === LAND;
      });
      if (open) return point;
    }
    return undefined;
  }

  /**
   * The triangles that come within some metres of a point, and a few more, in the scene's coordinates.
   * @param {Vector3} point
   * @param {number} reach
   */
  trianglesNear(point, reach) {
    /** @type {{ground: Triangle[], structures: Triangle[]}} */
    const found = { ground: [], structures: [] };
    const [near, bounds, triangle] = [new Box3(), new Box3(), new Triangle()];
    for (const mesh of meshesOf(this.group)) {
      const { index, attributes, boundingBox } = mesh.geometry;
      near.makeEmpty().expandByPoint(mesh.worldToLocal(point.clone())).expandByScalar(reach);
      if (!SOLID.includes(mesh.name) || !index || !boundingBox?.intersectsBox(near)) continue;
      for (let i = 0; i < index.count; i += 3) {
        triangle.setFromAttributeAndIndices(attributes.position, index.getX(i), index.getX(i + 1), index.getX(i + 2));
        const corners = [triangle.a, triangle.b, triangle.c];
        if (!bounds.setFromPoints(corners).intersectsBox(near)) continue;
        const inScene = new Triangle(...corners.map((corner) => corner.clone().applyMatrix4(mesh.matrixWorld)));
        found[mesh.name === STRUCTURES ? 'structures' : 'ground'].push(inScene);
      }
    }
    return found;
  }
}
