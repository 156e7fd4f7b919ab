// Places on a planet.

/** The middle of a town's square often holds a fountain, so a visitor arrives this far south of it. */
export const SQUARE_OFFSET_M = 14;

/**
 * The place a few kilometres at most from another.
 * @param {{lat: number, lon: number}} from
 * @param {number} east In metres.
 * @param {number} south
 * @param {number} radius The planet's, in metres.
 */
export function offsetPlace({ lat, lon }, east, south, radius) {
  const perDegree = (radius * Math.PI) / 180;
  const turned = lon + east / perDegree / Math.max(Math.cos((lat * Math.PI) / 180), 1e-3);
  return {
    lat: +Math.max(-90, Math.min(90, lat - south / perDegree)).toFixed(8),
    lon: +(turned - 360 * Math.round(turned / 360)).toFixed(8),
  };
}
