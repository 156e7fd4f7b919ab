// PNG files from the platform's own compressor. A canvas would round translucent colours.

/**
 * Rows from the top, in sRGB with straight alpha: `new ImageData(pixels, width, height)` takes it.
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {Uint8ClampedArray<ArrayBuffer>} pixels Four bytes a pixel: red, green, blue, alpha.
 * @property {Uint16Array<ArrayBuffer>} [grey16] The full samples, if the PNG is 16-bit grey.
 */

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const GREY_16 = [16, 0];
const RGBA_8 = [8, 6];
const FILTER_UP = 2;

/** @param {number} value */
const bigEndian = (value) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

/**
 * @param {Blob} blob
 * @param {CompressionFormat} format
 */
const compress = (blob, format) =>
  new Response(blob.stream().pipeThrough(new CompressionStream(format))).arrayBuffer();

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
async function chunk(name, parts) {
  const named = new Blob([name, ...parts]);
  // The platform's only CRC-32 is the one in a gzip trailer.
  const gzip = await compress(named, 'gzip');
  const crc = new DataView(gzip).getUint32(gzip.byteLength - 8, true);
  return new Blob([bigEndian(named.size - name.length), named, bigEndian(crc)]);
}

/** @param {Picture} picture */
function filterRows({ height, pixels, grey16 }) {
  const bytes = grey16 ? new Uint8Array(grey16.buffer) : pixels;
  const swap = grey16 ? 1 : 0; // WebAssembly is little-endian, and PNG big-endian.
  const stride = bytes.length / height;
  const rows = new Uint8Array(bytes.length + height);
  for (let from = 0, to = 0; from < bytes.length; ) {
    rows[to++] = FILTER_UP;
    for (const end = from + stride; from < end; from++) {
      rows[to++] = bytes[from ^ swap] - (from < stride ? 0 : bytes[(from ^ swap) - stride]);
    }
  }
  return rows;
}

/** @param {Picture} picture */
export async function encodePng(picture) {
  const layout = Uint8Array.of(...(picture.grey16 ? GREY_16 : RGBA_8), 0, 0, 0);
  const chunks = await Promise.all([
    chunk('IHDR', [bigEndian(picture.width), bigEndian(picture.height), layout]),
    chunk('IDAT', [await compress(new Blob([filterRows(picture)]), 'deflate')]),
    chunk('IEND', []),
  ]);
  return new Uint8Array(await new Blob([SIGNATURE, ...chunks]).arrayBuffer());
}
