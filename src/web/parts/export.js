// Taking a result away: as a curl line, or as a file.
import { Problem, getBlob, mapOf } from '../app/api.js';
import { h } from '../app/dom.js';
import { decode, split } from '../app/urls.js';
import { button } from './controls.js';

/**
 * @typedef {object} Export
 * @property {string} format
 * @property {string} url For the playground.
 * @property {() => Promise<string>} command A shell line that fetches the same.
 * @property {() => Promise<void>} save
 * @property {boolean} [snapshot] It is drawn by the browser, so no curl line gives it.
 * @property {Export[]} [others] The same thing in other formats.
 */

const CONFIRMATION_MS = 1500;
const LONGEST_FILE_STEM = 72;

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {string} text */
const safe = (text) => text.replace(/[^\w-]+/g, '-');

/** @param {string} text Its FNV-1a hash tells it from others. */
function tag(text) {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36).slice(-5);
}

/**
 * A name that is safe in any file system and shell, and differs for each URL, such as "ship-42-fighter-k3x9a.glb".
 * @param {string} url
 * @param {string} format
 */
export function fileName(url, format) {
  const [encoded, query] = split(url);
  const path = decode(encoded)
    .replace(new RegExp(`\\.${format}$`), '')
    .slice(1);
  const names = [...query.values()].filter((value) => /^(?!true$|false$)[a-z_]+$/i.test(value));
  const stem = safe([path, ...names].join('-')).slice(0, LONGEST_FILE_STEM);
  return `${stem === path.replaceAll('/', '-') && query.size === 0 ? stem : `${stem}-${tag(url)}`}.${format}`;
}

/**
 * @param {string} url
 * @param {string | false} output A file's name, or false to print the answer.
 * @param {string} [upload] The name of a picture to POST.
 */
export function curlLine(url, output, upload = mapOf(url) && 'map.png') {
  const post = upload ? ` --data-binary ${quoted(`@${upload}`)}` : '';
  const file = output && (/^[\w./-]+$/.test(output) ? output : quoted(output));
  return `curl${post} ${quoted(location.origin + url)}${file ? ` -o ${file}` : ''}`;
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
 * @returns {Export}
 */
export function fileExport(url, format) {
  return {
    format,
    url,
    command: async () => curlLine(url, format !== 'json' && fileName(url, format)),
    save: async () => save(await getBlob(url), fileName(url, format)),
  };
}

/**
 * @param {string} url A PNG's.
 * @param {boolean} [opaque] Whether it comes as JPEG too.
 * @returns {Export}
 */
export function pictureExport(url, opaque) {
  const jpeg = url.replace(/\.png(?=\?|$)/, '.jpg');
  return { ...fileExport(url, 'png'), others: opaque ? [fileExport(jpeg, 'jpg')] : [] };
}

/**
 * What a 3D view loads, with the view itself as its PNG.
 * @param {Export} source
 * @param {() => Promise<HTMLCanvasElement>} draw WebGL keeps a picture only until it is shown, so it is drawn anew.
 * @param {string} address The view's, which names the file.
 * @returns {Export}
 */
export function withSnapshot(source, draw, address) {
  const saveSnapshot = async () => (await draw()).toBlob((png) => png && save(png, fileName(address, 'png')));
  return { ...source, others: [{ ...source, format: 'png', snapshot: true, save: saveSnapshot }] };
}

/**
 * A Tiled map names its tileset by a relative path, so the two are saved in folders as the server has them.
 * @param {string} url
 * @returns {Export}
 */
export function tiledExport(url) {
  const name = fileName(url, 'tmj');
  const root = name.slice(0, -'.tmj'.length);
  async function files() {
    const map = await getBlob(url);
    const folder = split(url)[0].split('/').slice(1, -1);
    const base = new URL(`/${folder.map((part) => safe(decode(part))).join('/')}/`, location.origin);
    /** @type {{image: string}[]} */
    const tilesets = JSON.parse(await map.text()).tilesets;
    const pictures = tilesets.map(({ image }) => ({
      url: new URL(image, new URL(url, location.origin)).pathname,
      path: root + new URL(image, base).pathname,
    }));
    return [{ url, path: root + base.pathname + name }, ...pictures];
  }
  return {
    format: 'tmj',
    url,
    async command() {
      const transfers = (await files()).map((file) => curlLine(file.url, file.path).slice('curl'.length));
      return `curl --create-dirs${transfers.join('')}`;
    },
    async save() {
      const [{ zipSync }, listed] = await Promise.all([import('../lib/fflate.js'), files()]);
      const bytes = async (/** @type {string} */ from) => new Uint8Array(await (await getBlob(from)).arrayBuffer());
      const entries = await Promise.all(listed.map(async (file) => [file.path, await bytes(file.url)]));
      save(new Blob([Uint8Array.from(zipSync(Object.fromEntries(entries)))]), `${root}.zip`);
    },
  };
}

/** @param {() => string | Promise<string>} line */
export function copyButton(line) {
  const label = 'Copy as curl';
  const element = button(label, async () => {
    if (!isSecureContext)
      throw new Problem('Browsers allow copying only on localhost or HTTPS. Select the line instead.');
    await navigator.clipboard.writeText(await line());
    element.textContent = 'Copied';
    setTimeout(() => (element.textContent = label), CONFIRMATION_MS);
  });
  element.ariaLive = 'polite';
  return element;
}
