// Small controls, all of them native inputs and buttons.
import { h } from '../app/dom.js';
import { title } from '../app/words.js';

/**
 * An id lets a control keep the focus when its view is shown anew.
 * @param {string} label
 * @param {string} option
 */
const idOf = (label, option) => `${label}-${option}`.replaceAll(' ', '-');

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [style] A class, such as "primary".
 */
export const button = (label, onclick, style) => h('button', { type: 'button', class: style, onclick }, label);

/**
 * One of a few options, side by side.
 * @param {string} label
 * @param {string[]} options
 * @param {string} chosen
 * @param {(option: string) => unknown} onchange
 * @param {(option: string) => string} [caption]
 */
export function segments(label, options, chosen, onchange, caption = title) {
  return h(
    'div',
    { class: 'segments', role: 'radiogroup', 'aria-label': label },
    options.map((option) =>
      h(
        'label',
        {},
        h('input', {
          type: 'radio',
          name: label,
          id: idOf(label, option),
          checked: option === chosen,
          onchange: () => onchange(option),
        }),
        h('span', {}, caption(option)),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {string} [id]
 */
export function toggle(label, checked, onchange, id) {
  const input = h('input', { type: 'checkbox', id, checked, onchange: (event) => onchange(event.target.checked) });
  return h('label', { class: 'chip' }, input, h('span', {}, label));
}

/**
 * Any number of options.
 * @param {string} label
 * @param {string[]} options
 * @param {string[]} chosen
 * @param {(chosen: string[]) => unknown} onchange
 */
export function toggles(label, options, chosen, onchange) {
  const on = new Set(chosen);
  return h(
    'div',
    { class: 'chips', role: 'group', 'aria-label': label },
    options.map((option) =>
      toggle(
        title(option),
        on.has(option),
        (checked) => {
          on[checked ? 'add' : 'delete'](option);
          return onchange(options.filter((each) => on.has(each)));
        },
        idOf(label, option),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {string[]} options
 * @param {string} chosen
 * @param {(option: string) => unknown} onchange
 */
export function menu(label, options, chosen, onchange) {
  const select = h(
    'select',
    { onchange: (event) => onchange(event.target.value) },
    options.map((value) => h('option', { value, selected: value === chosen }, title(value))),
  );
  return h('label', { class: 'inline' }, h('span', {}, label), select);
}

/**
 * @param {string} label
 * @param {{min: number, max: number, step?: number, value: number}} range
 * @param {(value: number) => unknown} oninput
 */
export function slider(label, range, oninput) {
  const output = h('output', { 'aria-hidden': 'true' }, String(range.value));
  const input = h('input', { type: 'range', ...range });
  input.addEventListener('input', () => {
    output.value = input.value;
    return oninput(input.valueAsNumber);
  });
  return h('label', { class: 'inline' }, h('span', {}, label), input, output);
}

/**
 * Moves a slider as the user would, within its range.
 * @param {HTMLElement} control
 * @param {number} value
 */
export function slide(control, value) {
  const input = /** @type {HTMLInputElement} */ (control.querySelector('input'));
  const before = input.value;
  input.valueAsNumber = value;
  if (input.value !== before) input.dispatchEvent(new Event('input'));
}

/**
 * A button that opens the file chooser.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onchoose
 */
export function fileButton(label, accept, onchoose) {
  const input = h('input', { type: 'file', accept });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = '';
    return file && onchoose(file);
  });
  return h('label', { class: 'button file' }, input, label);
}

/**
 * Reports a drag as its distance so far.
 * @param {HTMLElement} element
 * @param {() => (right: number, down: number) => unknown} onstart
 */
export function draggable(element, onstart) {
  element.classList.add('draggable');
  element.addEventListener('pointerdown', (start) => {
    const onmove = onstart();
    element.setPointerCapture(start.pointerId);
    element.onpointermove = (event) => onmove(event.clientX - start.clientX, event.clientY - start.clientY);
  });
  element.addEventListener('lostpointercapture', () => (element.onpointermove = null));
}
