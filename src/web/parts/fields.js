// Form fields for the catalog's parameters.
import { h } from '../app/dom.js';
import { localSetting } from '../app/state.js';
import { amount, plainNumber } from '../app/words.js';
import { toggles } from './controls.js';

/** @import { Parameter } from '../app/catalog.js' */

/** Ranges wider than this mean "any", and are not worth a line. */
const WIDEST_STATED_RANGE = 1e9;

/** Longer lists of options fold away. */
const MOST_OPEN_OPTIONS = 12;

/**
 * The catalog's prose, whose backticks mark code.
 * @param {string} text
 */
export const prose = (text) => text.split('`').map((part, i) => (i % 2 ? h('code', {}, part) : part));

/** @param {Parameter} parameter */
function limits({ minimum, maximum, format, type, enum: options, items }) {
  if (options || items?.enum || type === 'boolean') return '';
  if (minimum === undefined || maximum === undefined) return format ?? (type === 'array' ? 'list' : 'text');
  return maximum - minimum > WIDEST_STATED_RANGE ? type : `${amount(minimum)} to ${amount(maximum)}`;
}

/**
 * An empty control leaves the parameter out. Numbers are typed as text, so that the server explains any mistake.
 * @param {Parameter} parameter
 * @param {string | undefined} value
 * @param {(value: string | undefined) => unknown} onchange
 */
function control(parameter, value, onchange) {
  const { name, required, items } = parameter;
  const usual = parameter.default === undefined ? undefined : String(parameter.default);
  if (items?.enum) {
    const chosen = (value ?? usual ?? '').toLowerCase();
    const options = items.enum.map((option) => option.toLowerCase());
    const group = toggles(
      name,
      options,
      localSetting(chosen, (on) => onchange(on === (usual ?? '') ? undefined : on)),
    );
    if (options.length <= MOST_OPEN_OPTIONS) return group;
    return h('details', { open: chosen.length > 0 }, h('summary', {}, `Choose from ${options.length}`), group);
  }
  const shared = { id: `field-${name}`, 'aria-describedby': `error-${name} about-${name}` };
  const options = parameter.type === 'boolean' ? ['false', 'true'] : parameter.enum;
  const input = options
    ? h(
        'select',
        shared,
        !required && h('option', { value: '' }, usual === undefined ? 'automatic' : `${usual} (default)`),
        options.map((option) => h('option', { selected: option.toLowerCase() === value?.toLowerCase() }, option)),
      )
    : h('input', {
        ...shared,
        value,
        required,
        placeholder: usual,
        autocomplete: 'off',
        autocapitalize: 'off',
        spellcheck: 'false',
      });
  const numeric = parameter.type === 'integer' || parameter.type === 'number';
  input.addEventListener('change', () => onchange((numeric ? plainNumber(input.value) : input.value) || undefined));
  return input;
}

/**
 * @param {Parameter} parameter
 * @param {string | undefined} value
 * @param {(value: string | undefined) => unknown} onchange
 */
export function field(parameter, value, onchange) {
  const { name, required, description, items } = parameter;
  return h(
    'div',
    { class: items?.enum ? 'field wide' : 'field' },
    h(
      'div',
      { class: 'field-name' },
      h('label', { for: !items?.enum && `field-${name}` }, name),
      h('small', {}, required ? 'required' : limits(parameter)),
    ),
    control(parameter, value, onchange),
    h('p', { id: `error-${name}`, class: 'field-error', role: 'alert' }),
    h('p', { id: `about-${name}` }, prose(description)),
  );
}

/**
 * Shows a refusal beside the field that it names, and takes any earlier one away.
 * @param {HTMLElement} form
 * @param {string} [message] None if all is well.
 * @param {string} [changed] The field to blame if the message names none.
 */
export function explain(form, message = '', changed) {
  const named = [...message.matchAll(/'(\w+)'/g)].map(([, name]) => name);
  const errors = [...form.querySelectorAll('.field-error')];
  const blamed =
    message && [...named, changed].map((name) => `error-${name}`).find((id) => errors.some((error) => error.id === id));
  for (const error of errors) {
    error.textContent = error.id === blamed ? message : '';
    error.parentElement?.querySelector('input, select')?.setAttribute('aria-invalid', String(error.id === blamed));
  }
}
