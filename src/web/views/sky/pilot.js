// The ship's motion through a sky, steered by keys, a held pointer or a destination.
import { heldKeys } from '../../parts/keys.js';

const CRUISE_PX_S = 2200;
const RESTING_PX_S = 20;

/** How quickly the speed and the heading catch up with what is asked, per second. */
const AGILITY = 3;
const TURNING = 9;

/** A destination is approached at this many times its distance per second. */
const APPROACH = 1;
const ARRIVED_PX = 60;

/** @type {Record<string, number[]>} */
const KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

export class Pilot {
  /** In radians, clockwise from the right. */
  heading = -Math.PI / 4;
  #velocity = [0, 0];
  #keys;
  /** @type {number[] | undefined} The way to a held pointer. */
  #pointer;
  /** @type {number[] | undefined} */
  #destination;

  /**
   * @param {HTMLElement} element
   * @param {number} x
   * @param {number} y
   * @param {AbortSignal} signal
   */
  constructor(element, x, y, signal) {
    this.x = x;
    this.y = y;
    this.#keys = heldKeys(Object.keys(KEYS), signal);
    /** @param {PointerEvent} event */
    const aim = (event) =>
      (this.#pointer = [event.offsetX - element.clientWidth / 2, event.offsetY - element.clientHeight / 2]);
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      aim(event);
    };
    element.onpointermove = (event) => void (this.#pointer && aim(event));
    element.addEventListener('lostpointercapture', () => (this.#pointer = undefined));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  flyTo(x, y) {
    this.#destination = [x, y];
  }

  #wantedVelocity() {
    const held = this.#pointer ? [this.#pointer] : [...this.#keys].map((code) => KEYS[code]);
    if (held.length > 0) this.#destination = undefined;
    const [right, down] = this.#destination
      ? [this.#destination[0] - this.x, this.#destination[1] - this.y]
      : held.reduce((sum, each) => [sum[0] + each[0], sum[1] + each[1]], [0, 0]);
    const distance = Math.hypot(right, down);
    const speed = this.#destination ? Math.min(CRUISE_PX_S, distance * APPROACH) : CRUISE_PX_S;
    if (distance < ARRIVED_PX) this.#destination = undefined;
    return distance > 0 ? [(right / distance) * speed, (down / distance) * speed] : [0, 0];
  }

  /**
   * @param {number} seconds
   * @returns {boolean} Whether the ship is moving.
   */
  advance(seconds) {
    const wanted = this.#wantedVelocity();
    this.#velocity = this.#velocity.map((now, axis) => now + (wanted[axis] - now) * Math.min(1, AGILITY * seconds));
    const [right, down] = this.#velocity;
    if (Math.hypot(right, down) < RESTING_PX_S) return false;
    const turn = Math.atan2(down, right) - this.heading;
    this.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * Math.min(1, TURNING * seconds);
    this.x += right * seconds;
    this.y += down * seconds;
    return true;
  }
}
