// One route's playground: a form made from the catalog, and the live answer.
import { Problem, busy, keepMap, refusal, send } from '../app/api.js';
import { callUrl, parseCall } from '../app/catalog.js';
import { byId, fill, h, inPlace } from '../app/dom.js';
import { viewOf } from '../app/router.js';
import { localSetting, succession } from '../app/state.js';
import { playgroundLink, split, viewLink } from '../app/urls.js';
import { counted, dotted } from '../app/words.js';
import { button, fileButton, segments } from '../parts/controls.js';
import { explain, field, prose } from '../parts/fields.js';
import { copyButton, curlLine, fileName, save } from '../parts/export.js';
import { pathText, showReference } from './index.js';
import { byteSize, preview } from './preview.js';
import { responseFields } from './schema.js';

/** @import { Call, Parameter } from '../app/catalog.js' */
/** @import { Page } from '../app/page.js' */

const MOST_MATCH_LINKS = 20;

/** @type {{family: string, file: File} | undefined} The picture to POST. It stays while links lead through one generator. */
let attached;

/** @param {import('../app/catalog.js').Route} route */
const familyOf = ({ path }) => path.split('/')[1];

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

/**
 * A galaxy's links name a POSTed picture by its digest, under which the views look for it.
 * @param {{links?: Record<string, string>}} answer
 * @param {File} picture
 */
async function keepPicture({ links = {} }, picture) {
  const digest = Object.values(links)
    .map((url) => split(url)[1].get('map'))
    .find(Boolean);
  if (digest) await keepMap(digest, picture);
}

/**
 * For a seed search: a link to each match's view, and the way to search on, which matters most when there is no match.
 * @param {{matches?: {seed: string, links: {summary: string}}[], tried?: number, links?: {next?: string}}} answer
 */
function searchResults({ matches, tried = 0, links }) {
  if (!matches) return [];
  const open = (/** @type {string} */ url) => (viewOf(url) ? viewLink(url) : playgroundLink(url));
  return [
    h('p', { class: 'hint' }, `${matches.length || 'None'} of ${counted(tried, 'seed')} matched.`),
    ...matches
      .slice(0, MOST_MATCH_LINKS)
      .map((match) => h('a', { class: 'button', href: open(match.links.summary) }, `Seed ${match.seed}`)),
    ...(links?.next ? [h('a', { class: 'button primary', href: playgroundLink(links.next) }, 'Search on')] : []),
  ];
}

/** @param {Page} page */
function answerPane(page) {
  const command = h('pre', { class: 'command', tabindex: 0 });
  const status = h('p', { class: 'status', role: 'status' });
  const body = h('div', { class: 'answer-body' });
  const onward = h('div', { class: 'row' });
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
    onward,
    body,
  );
  const nextRequest = succession(page.signal);

  /**
   * @param {Call} call
   * @param {File} [picture]
   */
  async function run(call, picture) {
    const signal = nextRequest();
    const [url, { format }] = [callUrl(call), call];
    command.textContent = curlLine(url, format !== 'json' && fileName(url, format), picture?.name);
    const subject = callUrl({ ...call, format: 'json' });
    fill(onward, viewOf(subject) && !picture && h('a', { class: 'button', href: viewLink(subject) }, 'Open its view'));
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
      const refused = response.ok ? undefined : await refusal(response, blob);
      const content = refused
        ? h('p', { class: 'refusal', role: 'alert' }, refused)
        : await preview(blob, format, () => likeness(call, signal, picture));
      const answer = response.ok && format === 'json' ? JSON.parse(await blob.text()) : {};
      if (picture) await keepPicture(answer, picture);
      signal.throwIfAborted();
      explain(byId('request'), refused);
      onward.append(...searchResults(answer));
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
 * @param {() => unknown} submit
 */
function requestForm({ catalog }, call, submit) {
  const { route, values } = call;
  const chosen = h('span', { class: 'row' });
  const showChosen = () => fill(chosen, attached && button(`Remove ${attached.file.name}`, () => attach()));
  showChosen();

  /** @param {File} [file] */
  function attach(file) {
    attached = file && { family: familyOf(route), file };
    if (!file) values.delete('map');
    showChosen();
    return submit();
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
            return form.reportValidity() && submit();
          }),
        ),
      ),
    );

  const query = route.parameters.filter((parameter) => parameter.in === 'query');
  /** @type {HTMLFormElement} */
  const form = h(
    'form',
    { id: 'request', class: 'request', onsubmit: inPlace(() => submit()) },
    h(
      'fieldset',
      {},
      h('legend', {}, 'Format'),
      segments(
        'Format',
        route.formats,
        localSetting(call.format, (format) => {
          call.format = format;
          return submit();
        }),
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
  if (attached?.family !== familyOf(route)) attached = undefined;
  const run = () => busy(answer.run(call, route.takes_picture ? attached?.file : undefined));
  const form = requestForm(page, call, () => {
    page.moveTo(`/api${callUrl(call)}`);
    return run();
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
  await Promise.all([run(), responseFields(route, page.signal).then((content) => fill(fields, content))]);
}
