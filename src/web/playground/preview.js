// An answer, shown in the way that suits its format.
import { h } from '../app/dom.js';
import { viewOf } from '../app/router.js';
import { playgroundLink, viewLink } from '../app/urls.js';
import { amount } from '../app/words.js';
import { paint } from '../parts/picture.js';

const LONGEST_TEXT = 40000;
const MOST_ROWS = 200;

/** Pictures smaller than this are pixel art, and are shown doubled. */
const SMALL_PICTURE_PX = 160;

const JSON_TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.eE+-]*|true|false|null)/;
const CSV_CELL = /,(?:"((?:[^"]|"")*)"|([^,]*))/g;

/** @type {Record<string, string | undefined>} */
const BINARY = {
  glb: 'A glTF model, for Godot, Unity, Blender or three.js.',
  vox: 'A MagicaVoxel model.',
  r16: 'Raw 16-bit heights, little-endian, row by row.',
  f32: 'Raw 32-bit floats, little-endian, row by row.',
};

/** @param {number} bytes */
export function byteSize(bytes) {
  if (bytes < 1e3) return `${bytes} B`;
  return bytes < 1e6 ? amount(bytes / 1e3, 'kB') : amount(bytes / 1e6, 'MB');
}

/**
 * A link to the playground, and one to the explorer's view if the URL has one.
 * @param {string} token
 */
function link(token) {
  const url = JSON.parse(token);
  const viewable = !/\.\w+(\?|$)/.test(url) && viewOf(url);
  const view = viewable && h('a', { class: 'view-link', href: viewLink(url), 'aria-label': 'View' });
  return h('span', {}, h('a', { href: playgroundLink(url) }, token), view);
}

/** @param {string} token */
function highlighted(token) {
  if (token.endsWith(':')) return h('span', { class: 'key' }, token);
  if (/^"\/[^{]*"$/.test(token)) return link(token);
  return h('span', { class: token[0] === '"' ? 'string' : 'number' }, token);
}

/**
 * Indents JSON as text, so that numbers keep the server's digits and a cut-off start is enough.
 * @param {string} text
 */
function jsonLines(text) {
  const parts = text.split(JSON_TOKEN);
  /** @type {boolean[]} Whether each open bracket holds numbers, which stay on one line. */
  const inline = [];
  const newline = () => `\n${'  '.repeat(inline.length)}`;
  return parts.map((part, i) => {
    if (i % 2) return highlighted(part);
    const lead = parts[i - 1]?.endsWith(':') ? ' ' : '';
    return (
      lead +
      part.replace(/\s/g, '').replace(/\[]|{}|[[\]{},]/g, (mark, at, all) => {
        if (mark.length === 2) return mark;
        if (mark === ',') return inline.at(-1) ? ', ' : `,${newline()}`;
        if (mark === ']' || mark === '}') return inline.pop() ? mark : newline() + mark;
        inline.push(mark === '[' && at === all.length - 1 && /^[-\d]/.test(parts[i + 1] ?? ''));
        return inline.at(-1) ? mark : mark + newline();
      })
    );
  });
}

/** @param {Blob} png */
async function picture(png) {
  const image = h('img', { alt: 'The answer as a picture' });
  await paint(image, png);
  const small = Math.max(image.naturalWidth, image.naturalHeight) < SMALL_PICTURE_PX;
  return h('div', { class: small ? 'picture small' : 'picture' }, image);
}

/** @param {string[]} lines */
function csvTable(lines) {
  const [head, ...rows] = lines.map((line) =>
    [...`,${line}`.matchAll(CSV_CELL)].map((cell) => cell[1]?.replaceAll('""', '"') ?? cell[2]),
  );
  return h(
    'table',
    { class: 'figures' },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        head.map((name) => h('th', { scope: 'col' }, name)),
      ),
    ),
    h(
      'tbody',
      {},
      rows.map((row) =>
        h(
          'tr',
          {},
          row.map((cell) => h('td', {}, cell)),
        ),
      ),
    ),
  );
}

/**
 * @param {Blob} body
 * @param {string} format
 * @param {() => Promise<Blob | undefined>} likeness The same call as a PNG, to stand for what a browser cannot show.
 */
export async function preview(body, format, likeness) {
  if (format === 'png' || format === 'jpg') return picture(body);
  const about = BINARY[format];
  if (about) {
    const png = await likeness();
    return h(
      'div',
      { class: 'binary' },
      png ? await picture(png) : h('b', {}, `.${format}`),
      h('p', { class: 'hint' }, `${about} ${png ? 'Its PNG stands in for it here.' : 'Download it to open it.'}`),
    );
  }
  const text = await body.slice(0, LONGEST_TEXT).text();
  const lines = text.trimEnd().split(/\r?\n/);
  const cut = body.size > LONGEST_TEXT || (format === 'csv' && lines.length > MOST_ROWS);
  return h(
    'div',
    { class: 'text', tabindex: 0 },
    format === 'csv'
      ? csvTable(lines.slice(0, cut ? Math.min(MOST_ROWS, lines.length - 1) : undefined))
      : h('pre', {}, jsonLines(text)),
    cut && h('p', { class: 'hint' }, `This is only the start. Download it for all ${byteSize(body.size)}.`),
  );
}
