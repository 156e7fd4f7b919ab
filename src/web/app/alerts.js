// Messages at the foot of the window. A handler that fails simply throws, and the failure lands here.
import { Problem } from './api.js';
import { byId, fill, h } from './dom.js';

/** When the message on show appeared. */
let shownAt = Infinity;

export function clearAlert() {
  shownAt = Infinity;
  fill(byId('alerts'));
}

/** @param {string} message */
function showAlert(message) {
  shownAt = performance.now();
  const dismiss = h('button', { type: 'button', onclick: clearAlert }, 'Dismiss');
  fill(byId('alerts'), h('div', { class: 'alert' }, h('p', {}, message), dismiss));
}

/** A message stays until a request that began after it has succeeded. */
export function watchFailures() {
  addEventListener('unhandledrejection', (event) => {
    const { reason } = event;
    const abandoned = reason?.name === 'AbortError';
    if (abandoned || reason instanceof Problem) event.preventDefault();
    if (!abandoned) showAlert(String(reason?.message ?? reason));
  });
  addEventListener('requestretry', (event) => showAlert(/** @type {CustomEvent<string>} */ (event).detail));
  addEventListener(
    'requestsuccess',
    (event) => /** @type {CustomEvent<number>} */ (event).detail >= shownAt && clearAlert(),
  );
}
