// The API's names and numbers, written for people.

/** @param {string} name Such as "gas_giant". */
export const words = (name) => name.replaceAll('_', ' ');

/** @param {string} name */
export const title = (name) => words(name).replace(/^./, (letter) => letter.toUpperCase());

/**
 * @param {number} value
 * @param {string} [unit]
 */
export function amount(value, unit = '') {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return `${value.toLocaleString('en', digits)} ${unit}`.trim();
}

/** @param {number} value Such as a population, which becomes "4.41 million". */
export function multitude(value) {
  if (value < 1e6) return amount(value);
  return value.toLocaleString('en', { notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: 3 });
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${amount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {(string | false | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');
