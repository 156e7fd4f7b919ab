// One route's playground: a form made from the catalog, and the live answer.
import { Problem, busy, refusal, send } from '../app/api.js';
import { callUrl, parseCall } from '../app/catalog.js';
import { fill, h, inPlace } from '../app/dom.js';
import { playgroundLink } from '../app/urls.js';
import { dotted } from '../app/words.js';
import { button, fileButton, segments } from '../parts/controls.js';
import { field, prose } from '../parts/fields.js';
import { copyButton, curlLine, fileName, save } from '../parts/takeaway.js';
import { pathText, showReference } from './index.js';
import { byteSize, preview } from './preview.js';
import { responseFields } from './schema.js';

/** @import { Call, Parameter } from '../app/catalog.js' */
/** @import { Page } from '../app/router.js' */

/**
 * A call's PNG, if the route has one and its limits allow it.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {File} [picture]
 */
async function likeness(call, signal, picture) {
  if (!call.route.formats.includes('png')) return undefined;
  const { response, body } = await send(callUrl({ ...call, format: 'png' }), signal, picture);
  return response.ok ? body : undefined;
}

/** @param {Page} page */
function answerPane(page) {
  const command = h('pre', { class: 'command', tabindex: 0 });
  const status = h('p', { class: 'status', role: 'status' });
  const body = h('div', { class: 'answer-body' });
  const download = h('button', { type: 'button', disabled: true }, 'Download');
  const element = h(
    'section',
    { class: 'answer', 'aria-label': 'Answer' },
    command,
    h(
      'div',
      { class: 'row' },
      status,
      h('button', { form: 'request' }, 'Send'),
      copyButton(() => command.textContent ?? ''),
      download,
    ),
    body,
  );
  let request = new AbortController();
  page.signal.addEventListener('abort', () => request.abort());

  /**
   * @param {Call} call
   * @param {File} [picture]
   */
  async function run(call, picture) {
    request.abort();
    const { signal } = (request = new AbortController());
    const [url, { format }] = [callUrl(call), call];
    command.textContent = curlLine(url, format, picture?.name);
    status.textContent = 'Loading…';
    status.className = 'status';
    download.disabled = true;
    element.ariaBusy = 'true';
    const start = performance.now();
    try {
      const { response, body: blob } = await send(url, signal, picture);
      const summary = dotted(
        `${response.status} ${response.statusText}`,
        byteSize(blob.size),
        `${Math.ceil(performance.now() - start)} ms`,
      );
      const content = response.ok
        ? await preview(blob, format, () => likeness(call, signal, picture))
        : h('p', { class: 'refusal', role: 'alert' }, await refusal(response, blob));
      signal.throwIfAborted();
      status.textContent = summary;
      status.classList.add(response.ok ? 'good' : 'bad');
      download.disabled = !response.ok;
      download.onclick = () => save(blob, fileName(url, format));
      fill(body, content);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      status.textContent = 'No answer';
      fill(body, h('p', { class: 'refusal', role: 'alert' }, error.message));
    }
    element.ariaBusy = 'false';
  }

  return { element, run };
}

/**
 * @param {Page} page
 * @param {Call} call The form changes it.
 * @param {(picture?: File) => unknown} submit
 */
function requestForm({ catalog }, call, submit) {
  const { route, values } = call;
  /** @type {File | undefined} */
  let picture;
  const chosen = h('span', { class: 'row' });

  /** @param {File} [file] */
  function attach(file) {
    picture = file;
    fill(chosen, file && button(`Remove ${file.name}`, () => attach()));
    return submit(picture);
  }

  /**
   * @param {string} heading
   * @param {Parameter[]} parameters
   */
  const group = (heading, parameters) =>
    parameters.length > 0 &&
    h(
      'fieldset',
      {},
      h('legend', {}, heading),
      h(
        'div',
        { class: 'fields' },
        parameters.map((parameter) =>
          field(parameter, values.get(parameter.name), (value) => {
            if (value === undefined) values.delete(parameter.name);
            else values.set(parameter.name, value);
            return form.reportValidity() && submit(picture);
          }),
        ),
      ),
    );

  const query = route.parameters.filter((parameter) => parameter.in === 'query');
  /** @type {HTMLFormElement} */
  const form = h(
    'form',
    { id: 'request', class: 'request', onsubmit: inPlace(() => submit(picture)) },
    h(
      'fieldset',
      {},
      h('legend', {}, 'Format'),
      segments(
        'Format',
        route.formats,
        call.format,
        (format) => {
          call.format = format;
          return submit(picture);
        },
        String,
      ),
    ),
    group(
      'Path',
      route.parameters.filter((parameter) => parameter.in === 'path'),
    ),
    group(
      'Options',
      query.filter(({ world }) => !world),
    ),
    group(
      'World',
      query.filter(({ world }) => world),
    ),
    route.takes_picture &&
      h(
        'fieldset',
        {},
        h('legend', {}, 'Picture to POST'),
        h('div', { class: 'row' }, fileButton('Choose a PNG', 'image/png', attach), chosen),
      ),
    group('On every route', catalog.common_parameters),
  );
  return form;
}

/** @param {Page} page */
export async function showRoute(page) {
  const url = page.url.slice('/api'.length);
  const call = parseCall(page.catalog, url);
  if (!call) throw new Problem(`No route has the path ${url}.`);
  const { route } = call;
  const answer = answerPane(page);
  const fields = h('section', { class: 'response' });
  const form = requestForm(page, call, (picture) => {
    page.rewrite(playgroundLink(callUrl(call)), true);
    return busy(answer.run(call, picture));
  });
  showReference(
    page,
    route.path,
    route,
    h(
      'header',
      {},
      h(
        'p',
        { class: 'kind' },
        h('a', { href: '#/api' }, 'API'),
        ` · ${dotted(route.takes_picture ? 'GET or POST' : 'GET', `revision ${route.revision}`)}`,
      ),
      h('h1', { class: 'path', tabindex: -1 }, pathText(route.path)),
      h('p', { class: 'lead' }, h('b', {}, prose(route.summary), '. '), prose(route.description ?? '')),
    ),
    h(
      'nav',
      { class: 'examples', 'aria-label': 'Examples' },
      route.examples.map((example) => h('a', { href: playgroundLink(example) }, example)),
    ),
    h('div', { class: 'bench' }, answer.element, form),
    fields,
  );
  await Promise.all([answer.run(call), responseFields(route, page.signal).then((content) => fill(fields, content))]);
}
