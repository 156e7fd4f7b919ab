// Taking a result away: as a curl line, or as a file.
import { Problem, getBlob, mapOf } from '../app/api.js';
import { h } from '../app/dom.js';
import { decode, split } from '../app/urls.js';
import { button } from './controls.js';

const CONFIRMATION_MS = 1500;
const LONGEST_FILE_STEM = 80;

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * A name that is safe in any file system and shell, such as "ship-42.glb".
 * @param {string} url
 * @param {string} format
 */
export function fileName(url, format) {
  const path = decode(split(url)[0]);
  const stem = path.endsWith(`.${format}`) ? path.slice(0, -format.length - 1) : path;
  return `${stem
    .slice(1)
    .replace(/[^\w-]+/g, '-')
    .slice(0, LONGEST_FILE_STEM)}.${format}`;
}

/**
 * @param {string} url
 * @param {string} format
 * @param {string} [upload] The name of a picture to POST.
 */
export function curlLine(url, format, upload = mapOf(url) && 'map.png') {
  const post = upload ? ` --data-binary ${quoted(`@${upload}`)}` : '';
  const output = format === 'json' ? '' : ` -o ${fileName(url, format)}`;
  return `curl${post} ${quoted(location.origin + url)}${output}`;
}

/** @param {() => string} line */
export function copyButton(line) {
  const label = 'Copy as curl';
  const element = button(label, async () => {
    if (!isSecureContext)
      throw new Problem('Browsers allow copying only on localhost or HTTPS. Select the line instead.');
    await navigator.clipboard.writeText(line());
    element.textContent = 'Copied';
    setTimeout(() => (element.textContent = label), CONFIRMATION_MS);
  });
  element.ariaLive = 'polite';
  return element;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), CONFIRMATION_MS);
}

/**
 * @param {string} url
 * @param {string} format
 */
export function downloadButton(url, format) {
  const element = button(format.toUpperCase(), async () => save(await getBlob(url), fileName(url, format)), 'download');
  element.ariaLabel = `Download ${format.toUpperCase()}`;
  return element;
}
