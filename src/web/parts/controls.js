// Small controls, all of them native inputs and buttons. Each shows a setting, and changes it.
import { h } from '../app/dom.js';
import { title } from '../app/words.js';

/** @import { Setting } from '../app/state.js' */

/**
 * An id lets a control keep the focus when its view is shown anew.
 * @param {string} label
 * @param {string} option
 */
const idOf = (label, option) => `${label}-${option}`.replaceAll(' ', '-');

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [style] A class, such as "primary".
 */
export const button = (label, onclick, style) => h('button', { type: 'button', class: style, onclick }, label);

/** @param {() => unknown} onclick */
export const closeButton = (onclick) =>
  h('button', { type: 'button', class: 'close', 'aria-label': 'Close', onclick }, '×');

/**
 * One of a few options, side by side.
 * @template {string | number} T
 * @param {string} label
 * @param {T[]} options
 * @param {Setting<T>} setting
 * @param {(option: T) => string} [caption]
 */
export function segments(label, options, setting, caption = (option) => title(String(option))) {
  const inputs = options.map((option) =>
    h('input', { type: 'radio', name: label, id: idOf(label, String(option)), onchange: () => setting.set(option) }),
  );
  setting.watch((chosen) => (inputs[Math.max(options.indexOf(chosen), 0)].checked = true));
  return h(
    'div',
    { class: 'segments', role: 'radiogroup', 'aria-label': label },
    options.map((option, i) => h('label', {}, inputs[i], h('span', {}, caption(option)))),
  );
}

/**
 * @param {string} label
 * @param {Setting<boolean>} setting
 * @param {string} [id]
 */
export function toggle(label, setting, id) {
  const input = h('input', { type: 'checkbox', id, onchange: (event) => setting.set(event.target.checked) });
  setting.watch((checked) => (input.checked = checked));
  return h('label', { class: 'chip' }, input, h('span', {}, label));
}

/**
 * Any number of options.
 * @param {string} label
 * @param {string[]} options
 * @param {Setting<string>} setting Those that are on, with commas between.
 */
export function toggles(label, options, setting) {
  /** @param {string} option */
  const isOn = (option) => setting.get().split(',').includes(option);
  /**
   * @param {string} option
   * @returns {Setting<boolean>}
   */
  const member = (option) => ({
    get: () => isOn(option),
    set: (on) => setting.set(options.filter((each) => (each === option ? on : isOn(each))).join()),
    watch: (show) => setting.watch(() => show(isOn(option))),
  });
  return h(
    'div',
    { class: 'chips', role: 'group', 'aria-label': label },
    options.map((option) => toggle(title(option), member(option), idOf(label, option))),
  );
}

/**
 * @param {string} label
 * @param {string[]} options
 * @param {Setting<string>} setting
 * @param {(option: string) => string} [caption]
 */
export function menu(label, options, setting, caption = title) {
  const select = h(
    'select',
    { 'aria-label': label, onchange: (event) => setting.set(event.target.value) },
    options.map((value) => h('option', { value }, caption(value))),
  );
  setting.watch((chosen) => (select.value = chosen));
  return h('label', { class: 'inline' }, h('span', {}, label), select);
}

/**
 * @param {string} label
 * @param {{min: number, max: number, step?: number}} range
 * @param {Setting<number>} setting
 */
export function slider(label, range, setting) {
  const output = h('output', { 'aria-hidden': 'true' });
  const input = h('input', { type: 'range', ...range, oninput: (event) => setting.set(event.target.valueAsNumber) });
  setting.watch((value) => (output.value = input.value = String(Math.round(value))));
  return h('label', { class: 'inline' }, h('span', {}, label), input, output);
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
