// A galaxy in the shape of the user's picture.
import { Problem, getJson, keepMap } from '../../app/api.js';
import { currentUrl, forgetTrail, go } from '../../app/router.js';
import { extend, split, viewLink, worldOf } from '../../app/urls.js';
import { paint } from '../../parts/picture.js';

/** The picture goes with every tile's request, so it is kept small. */
const LONGEST_SIDE_PX = 384;

/**
 * The share of the way from black to white that the picture's corners are.
 * @param {OffscreenCanvasRenderingContext2D} context
 */
function backgroundLight(context) {
  const { width, height } = context.canvas;
  const corners = [
    [0, 0],
    [width - 1, 0],
    [0, height - 1],
    [width - 1, height - 1],
  ];
  const channels = corners.flatMap(([x, y]) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
  return channels.reduce((sum, value) => sum + value) / (channels.length * 255);
}

/**
 * Any picture that the browser can read, as a small PNG. Stars follow brightness, so ink on paper is inverted.
 * The server reads a dark logo on a transparent ground by its opacity.
 * @param {File} file
 */
async function densityMap(file) {
  // Only an image element can read SVG, and a drawing has no size of its own to keep to.
  const image = new Image();
  await paint(image, file).catch((cause) => {
    throw new Problem(`${file.name} is not a picture that this browser can read. Try a PNG, JPEG or SVG.`, { cause });
  });
  const sides = [image.naturalWidth, image.naturalHeight].map((side) => side || LONGEST_SIDE_PX);
  const scale = Math.min(file.type === 'image/svg+xml' ? Infinity : 1, LONGEST_SIDE_PX / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  if (backgroundLight(context) > 0.5) {
    context.globalCompositeOperation = 'difference';
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
  }
  return canvas.convertToBlob({ type: 'image/png' });
}

/** @param {File} file */
export async function shapeGalaxy(file) {
  const [path] = split(currentUrl());
  const world = path.startsWith('/galaxy/') ? worldOf(path) : '/galaxy/42';
  const png = await densityMap(file);
  const { links } = await getJson(world, undefined, png);
  const map = String(split(links.poster)[1].get('map'));
  await keepMap(map, png);
  forgetTrail();
  await go(viewLink(extend(world, '', { map })));
}

/** A picture may be dropped anywhere in the window. */
export function watchDrops() {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    document.body.classList.remove('dropping');
    if (!file) return;
    event.preventDefault();
    return shapeGalaxy(file);
  });
}
