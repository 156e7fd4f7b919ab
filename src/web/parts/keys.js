// Keys that act for as long as they are held.

/**
 * Those of some keys that are down, by their codes. They work anywhere but in a control that has its own use for them.
 * @param {string[]} codes
 * @param {AbortSignal} signal
 */
export function heldKeys(codes, signal) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = /** @type {Element} */ (event.target);
    const stepping = target.matches('[type=range], [type=radio]') && event.code.startsWith('Arrow');
    const taken = stepping || target.matches('select, input:not([type]), [type=search]');
    if (taken || !codes.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.add(event.code);
  }
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => held.delete(event.code), { signal });
  addEventListener('blur', () => held.clear(), { signal });
  return held;
}
