// Pictures from the server.
import { busy, getBlob, keepTrying } from '../app/api.js';
import { h } from '../app/dom.js';

/** Device pixels to a CSS pixel, as the API offers them. */
export const pixelRatio = () => (devicePixelRatio > 1.25 ? 2 : 1);

/**
 * Settles when the image can be painted.
 * @param {HTMLImageElement} image
 * @param {Blob} blob
 */
export async function paint(image, blob) {
  const source = URL.createObjectURL(blob);
  image.src = source;
  await busy(image.decode()).finally(() => URL.revokeObjectURL(source));
}

/**
 * A small picture beside its own caption.
 * @param {string} src
 * @param {string} [style] A class, such as "pixels".
 */
export const thumbnail = (src, style) => h('img', { src, alt: '', loading: 'lazy', class: style, draggable: 'false' });

/**
 * A picture that controls may change faster than it can be drawn. One request is in flight at a time, and then only the newest is made.
 * @param {string} alt
 * @param {AbortSignal} signal
 */
export function livePicture(alt, signal) {
  const image = h('img', { alt, draggable: 'false' });
  let wanted = '';
  let drawn = '';
  let drawing = false;
  /** @param {string} url */
  async function draw(url) {
    wanted = url;
    if (drawing || drawn === url) return;
    drawing = true;
    try {
      while (drawn !== wanted) {
        const { from, blob } = await keepTrying(signal, async () => ({
          from: wanted,
          blob: await getBlob(wanted, signal),
        }));
        await paint(image, blob);
        drawn = from;
      }
    } finally {
      drawing = false;
    }
  }
  return { image, draw };
}

/**
 * The side in pixels for a square picture that fills an element. Steps let caches serve other windows too.
 * @param {HTMLElement} element
 * @param {number} most
 */
export function sideFor(element, most) {
  const step = 64;
  const side = Math.min(element.clientWidth, element.clientHeight) * pixelRatio();
  return Math.max(step, Math.min(most, Math.ceil(side / step) * step));
}
