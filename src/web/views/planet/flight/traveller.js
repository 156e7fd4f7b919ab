// The viewer of a planet in 3D. The camera looks at a place from a distance, and at a distance of 0 it stands there and walks.
import { MathUtils, Vector3 } from '../../../lib/three.js';
import { SQUARE_OFFSET_M, offsetPlace } from '../place.js';
import { DOWN, placeOf, unitVector } from './terrain.js';
import { BODY_RADIUS_M, REACH_M, floorUnder, walk } from './walking.js';

/** @import { Terrain } from './terrain.js' */
/** @typedef {{lat: number, lon: number, distance_m: number}} Goal */

const EYE_M = 1.65;
const [WALKING_M_S, FALLING_M_S] = [3.5, 9];

/** In the air, a key moves the view by this many times its distance each second. */
const FLYING_SPEED = 0.9;

/** Nearer than this, the viewer lands. */
const LANDING_M = 3;

/** In the air, the camera clears what is below by this share of its distance. It goes over roofs up to so far above it, and stays under domes. */
const [CLEARANCE_SHARE, ROOFS_M] = [0.05, 25];

/** A tap from the air goes this many times closer, or from below the second figure lands. */
const [TAP_APPROACH, TAP_LANDING_M] = [5, 60];

/** A walk to a tapped place ends when a wall leaves less than this share of its speed. */
const BLOCKED_SHARE = 0.1;

/** The view from orbit, and the farthest, in radii. */
export const [ORBIT_RADII, FARTHEST_RADII] = [1.6, 4];

/** A flight takes this long for each factor of e by which its distance changes. */
const FLIGHT_S_PER_E_FOLD = 0.45;

export class Traveller {
  #state;
  #terrain;
  #radius;
  /** @type {((seconds: number) => boolean) | undefined} A flight or walk under way. It says whether it goes on. */
  #errand;
  #falling = false;
  /** Whether it has just come down from the air, perhaps through a roof. */
  #landed = false;
  /** The ground's, in metres above the sea. */
  elevation = 0;

  /**
   * @param {import('../../../app/page.js').Page} page
   * @param {import('../planet.js').Place} place
   * @param {Terrain} terrain
   * @param {number} radius In metres.
   */
  constructor(page, { lat, lon }, terrain, radius) {
    this.#state = page.state;
    this.#terrain = terrain;
    this.#radius = radius;
    this.lat = lat;
    this.lon = lon;
    this.distance = page.setting('distance_m', Math.round(ORBIT_RADII * radius));
    this.heading = page.setting('heading', 0);
    this.tilt = page.setting('tilt', 0);
    /** How far above the ground a walker's feet are, indoors or on a bridge. */
    this.floor = page.setting('floor_m', 0);
  }

  get walking() {
    return this.distance.get() < LANDING_M;
  }

  /** How far the scene's origin is from the planet's centre. */
  get groundRadius() {
    return this.#radius + this.elevation;
  }

  /** In degrees. The camera looks straight down from orbit, and levels out as it nears the ground. */
  get #restingPitch() {
    const distance = Math.max(this.distance.get(), 1);
    const steepening = MathUtils.smoothstep(Math.log(distance / this.#radius), Math.log(0.01), Math.log(0.7));
    return -32 * MathUtils.smoothstep(Math.log(distance), Math.log(LANDING_M), Math.log(90)) - 58 * steepening;
  }

  /** @param {import('three').PerspectiveCamera} camera */
  aim(camera) {
    const distance = this.walking ? 0 : this.distance.get();
    const pitch = MathUtils.clamp(this.#restingPitch + this.tilt.get(), -90, this.walking ? 85 : -3);
    camera.rotation.set(MathUtils.degToRad(pitch), -MathUtils.degToRad(this.heading.get()), 0, 'YXZ');
    camera.position.set(0, EYE_M + this.floor.get(), 0);
    camera.translateZ(distance);
    // A hill or a house behind the place would otherwise swallow the camera.
    const lowest = distance > 0 ? this.#skylineAt(camera.position, distance) + distance * CLEARANCE_SHARE : -Infinity;
    if (camera.position.y < lowest) {
      camera.position.y = lowest;
      camera.lookAt(0, EYE_M, 0);
    }
    camera.near = Math.max(0.1, distance / 100);
    camera.updateMatrixWorld();
  }

  /**
   * The y of the ground or the roof at the camera's position.
   * @param {Vector3} position
   * @param {number} distance
   */
  #skylineAt(position, distance) {
    if (distance > this.#radius / 100) return -Infinity;
    const hill = this.#terrain.groundAt(position, distance / 5) ?? -Infinity;
    return Math.max(hill + EYE_M, this.#terrain.roofAt(position, ROOFS_M) ?? -Infinity);
  }

  /** Keeps the scene's origin on the ground at the viewer's place, as the place moves and finer tiles arrive. */
  settle() {
    const centre = () => this.#terrain.centreOn(this.lat.get(), this.lon.get(), this.groundRadius);
    centre();
    this.elevation += this.#terrain.groundAt({ x: 0, z: 0 }, Math.max(2, this.distance.get() / 10)) ?? 0;
    centre();
  }

  /**
   * @param {number} right In degrees.
   * @param {number} up
   */
  turn(right, up) {
    const tilt = MathUtils.clamp(this.tilt.get() + up, -90 - this.#restingPitch, 85 - this.#restingPitch);
    this.#state.set({
      heading: +MathUtils.euclideanModulo(this.heading.get() + right, 360).toFixed(1),
      tilt: +tilt.toFixed(1),
    });
  }

  /** @param {number} distance */
  zoomTo(distance) {
    this.#errand = undefined;
    const distance_m = distance < LANDING_M ? 0 : +Math.min(distance, FARTHEST_RADII * this.#radius).toPrecision(4);
    this.#landed ||= !this.walking;
    this.#state.set({ distance_m, floor_m: distance_m > 0 ? null : this.floor.get() || null });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoomTo(Math.max(this.distance.get(), factor > 1 ? LANDING_M : 0) * factor);
  }

  /** @param {Vector3} step In the scene. */
  #moveBy(step) {
    this.#state.set(placeOf(step.clone().applyMatrix4(this.#terrain.toPlanet)));
    this.settle();
  }

  /**
   * A level step in the scene, from one in the camera's terms.
   * @param {number} right
   * @param {number} ahead
   */
  #level(right, ahead) {
    return new Vector3(right, 0, -ahead).applyAxisAngle(DOWN, MathUtils.degToRad(this.heading.get()));
  }

  /**
   * Slides the place, by distances that are shares of the camera's own.
   * @param {number} right
   * @param {number} ahead
   */
  pan(right, ahead) {
    this.#errand = undefined;
    this.#moveBy(this.#level(right, ahead).multiplyScalar(this.distance.get()));
  }

  /**
   * @param {Vector3} step Level, in the scene.
   * @returns {number} How far the walker got in that direction.
   */
  #walk(step) {
    const from = new Vector3(0, this.floor.get(), 0);
    const feet = walk(this.#terrain.trianglesNear(from, REACH_M + step.length()), from, step);
    const aboveSea = this.elevation + feet.y;
    this.#landed = false;
    this.#moveBy(feet.setY(0));
    this.floor.set(+Math.max(aboveSea - this.elevation, 0).toFixed(2));
    return feet.dot(step) / step.length();
  }

  /** @param {number} seconds */
  #stand(seconds) {
    // Until the finest tiles are there, a floor may yet appear underfoot.
    if (this.#terrain.loading || this.#terrain.groundAt({ x: 0, z: 0 }, 0) === undefined) return;
    const open = this.#landed && this.#terrain.openGround();
    this.#landed = false;
    if (open) this.#moveBy(open);
    const feet = new Vector3(0, this.floor.get(), 0);
    const drop = FALLING_M_S * seconds;
    const support = Math.max(floorUnder(this.#terrain.trianglesNear(feet, drop + REACH_M).structures, feet), 0);
    this.#falling = feet.y - drop > support;
    this.floor.set(+Math.max(support, feet.y - drop).toFixed(2));
  }

  /**
   * @param {number} seconds
   * @param {number[]} wish Right and ahead, as multiples of the usual speed.
   */
  advance(seconds, [right, ahead]) {
    if (right || ahead) {
      this.#errand = undefined;
      if (this.walking) this.#walk(this.#level(right, ahead).multiplyScalar(WALKING_M_S * seconds));
      else this.pan(right * FLYING_SPEED * seconds, ahead * FLYING_SPEED * seconds);
    }
    if (this.#errand?.(seconds) === false) this.#errand = undefined;
    this.#falling = false;
    if (this.walking && !(this.#landed && this.#errand)) this.#stand(seconds);
  }

  /** Whether it moves on by itself. */
  get underWay() {
    return Boolean(this.#errand) || this.#falling;
  }

  /**
   * Walks to a point of the scene, or flies closer to it.
   * @param {Vector3} point
   */
  approach(point) {
    const goal = point.clone().applyMatrix4(this.#terrain.toPlanet);
    const distance = this.distance.get();
    if (!this.walking)
      return this.flyTo({ ...placeOf(goal), distance_m: distance > TAP_LANDING_M ? distance / TAP_APPROACH : 0 });
    this.#errand = (seconds) => {
      const way = goal.clone().applyMatrix4(this.#terrain.group.matrix).setY(0);
      if (way.length() < BODY_RADIUS_M) return false;
      const pace = Math.min(way.length(), WALKING_M_S * seconds);
      return pace === 0 || this.#walk(way.setLength(pace)) > pace * BLOCKED_SHARE;
    };
  }

  /**
   * @param {import('../planet.js').Settlement} town
   * @param {number} distance_m From its square.
   */
  flyToTown(town, distance_m) {
    this.flyTo({ ...offsetPlace(town, 0, SQUARE_OFFSET_M, this.#radius), distance_m }, town.elevation_m);
  }

  /**
   * Rises until both places are in view, crosses, and descends.
   * @param {Goal} goal
   * @param {number} [elevation] The ground's there, if it is known.
   */
  flyTo({ lat, lon, distance_m }, elevation) {
    const [from, to] = [unitVector(this.lat.get(), this.lon.get()), unitVector(lat, lon)];
    const [start, end] = [this.distance.get(), distance_m].map((metres) => Math.log(Math.max(metres, LANDING_M)));
    const peak = Math.max(start, end, Math.log(Math.min(from.angleTo(to), ORBIT_RADII) * this.#radius));
    const [rise, fall] = [peak - start, peak - end];
    const [tilt, heading] = [this.tilt.get(), this.heading.get()];
    // From orbit, north is up.
    const turn = distance_m > this.#radius / 2 ? MathUtils.euclideanModulo(180 - heading, 360) - 180 : 0;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    let progress = 0;
    this.#landed = true;
    this.#errand = (seconds) => {
      progress = still ? 1 : Math.min(progress + seconds / (1 + (rise + fall) * FLIGHT_S_PER_E_FOLD), 1);
      const flown = MathUtils.smoothstep(progress, 0, 1) * (rise + fall);
      const height = peak - Math.abs(flown - rise);
      // The crossing is done while the camera is high, so the ground seems to pass at an even pace.
      const crossed =
        rise + fall > 0 ? MathUtils.smoothstep(flown, Math.max(rise - 1.5, 0), rise + Math.min(fall, 1.5)) : progress;
      if (elevation !== undefined && crossed > 0.5) [this.elevation, elevation] = [elevation, undefined];
      this.#state.set({
        ...placeOf(from.clone().lerp(to, crossed)),
        distance_m: progress < 1 ? +Math.exp(height).toPrecision(5) : Math.round(distance_m),
        heading: +MathUtils.euclideanModulo(heading + turn * progress, 360).toFixed(1) || null,
        tilt: +(tilt * (1 - progress)).toFixed(1) || null,
        floor_m: null,
      });
      return progress < 1;
    };
  }
}
