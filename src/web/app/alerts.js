// Messages at the foot of the window. A handler that fails simply throws, and the failure lands here.
import { Problem } from './api.js';
import { byId, fill, h } from './dom.js';

export const clearAlert = () => fill(byId('alerts'));

export function watchFailures() {
  addEventListener('unhandledrejection', (event) => {
    const { reason } = event;
    const abandoned = reason?.name === 'AbortError';
    if (abandoned || reason instanceof Problem) event.preventDefault();
    if (abandoned) return;
    const dismiss = h('button', { type: 'button', onclick: clearAlert }, 'Dismiss');
    fill(byId('alerts'), h('div', { class: 'alert' }, h('p', {}, String(reason?.message ?? reason)), dismiss));
  });
}
