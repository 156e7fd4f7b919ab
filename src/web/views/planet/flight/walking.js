// A walker's collisions. The body is a stack of spheres that starts at the knee, so walls push it aside, door frames
// guide it in, and anything lower, such as a stair, is stepped onto.
import { Ray, Vector3 } from '../../../lib/three.js';
import { DOWN } from './terrain.js';

/** @import { Triangle } from 'three' */

export const BODY_RADIUS_M = 0.28;
const SPHERE_HEIGHTS_M = [0.7, 1.1, 1.5];

/** The most that is stepped up, or down without falling. */
const STEP_M = 0.5;

/** A move is taken in strides well under the body's radius, so that a slow frame cannot carry it through a wall. */
const STRIDE_M = 0.1;

/** How far from the feet a triangle can matter to someone who stands still. */
export const REACH_M = 2;

/**
 * The y of the highest surface that feet could step onto or fall to, or -Infinity.
 * @param {Triangle[]} triangles
 * @param {Vector3} feet
 */
export function floorUnder(triangles, feet) {
  const ray = new Ray(feet.clone().setY(feet.y + STEP_M), DOWN);
  const point = new Vector3();
  return triangles.reduce(
    (highest, { a, b, c }) => Math.max(highest, ray.intersectTriangle(a, b, c, true, point)?.y ?? -Infinity),
    -Infinity,
  );
}

/**
 * Moves feet sideways until the body is clear. The back of a wall does not push, so nobody is trapped in a shut building.
 * @param {Triangle[]} walls
 * @param {Vector3} feet
 */
function pushClear(walls, feet) {
  const [centre, nearest] = [new Vector3(), new Vector3()];
  for (const wall of walls) {
    for (const height of SPHERE_HEIGHTS_M) {
      centre.copy(feet).setY(feet.y + height);
      const away = wall.closestPointToPoint(centre, nearest).sub(centre).negate();
      const overlap = BODY_RADIUS_M - away.length();
      if (overlap > 0 && wall.isFrontFacing(away.clone().negate())) feet.add(away.setY(0).setLength(overlap));
    }
  }
}

/**
 * Where feet end up after as much of a level move as walls allow.
 * @param {{ground: Triangle[], structures: Triangle[]}} surroundings
 * @param {Vector3} from
 * @param {Vector3} move
 */
export function walk({ ground, structures }, from, move) {
  const strides = Math.ceil(move.length() / STRIDE_M);
  const feet = from.clone();
  for (let stride = 0; stride < strides; stride++) {
    feet.addScaledVector(move, 1 / strides);
    pushClear(structures, feet);
    const floor = Math.max(floorUnder(ground, feet), floorUnder(structures, feet));
    if (floor > feet.y - STEP_M) feet.y = floor;
  }
  return feet;
}
