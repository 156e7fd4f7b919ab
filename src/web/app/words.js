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

/** @type {Record<string, number>} */
const MULTIPLES = { thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };

/**
 * A number as this file writes it, such as "5,000" or "4.41 million", as the API reads it. Other text is only trimmed.
 * @param {string} text
 */
export function plainNumber(text) {
  const [, digits, word] = /^(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) *([a-z]*)$/.exec(text.trim()) ?? [];
  if (!digits || (word && !Object.hasOwn(MULTIPLES, word))) return text.trim();
  const plain = digits.replaceAll(',', '');
  return word ? String(Math.round(Number(plain) * MULTIPLES[word])) : plain;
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
