// The top bar: the sections, and the seed that they share.
import { byId, fill, h, inPlace } from './dom.js';
import { currentUrl, forgetTrail, go } from './router.js';
import { decode, join, split } from './urls.js';

const GENERATORS = ['galaxy', 'planet', 'city', 'building', 'sky', 'ship', 'island', 'prop', 'interior'];

/** What a new seed leaves behind: parameters that name one place, and the view's position in it. */
const PERSONAL = /^(name|target|x|y|span_ly|lat|lon|_(star|from|to|x_m|y_m|zoom|room|distance_m|floor_m|land))$/;

const ADJECTIVES =
  'amber brave copper distant ember frozen gilded hollow iron jade lunar misty nimble opal quiet rusty silver tidal velvet wild'.split(
    ' ',
  );
const NOUNS =
  'anchor badger comet dune falcon garden harbour kettle lantern meadow needle otter pilgrim quarry raven spindle thistle voyage willow zenith'.split(
    ' ',
  );

const input = /** @type {HTMLInputElement} */ (byId('seed'));
let seed = '42';

/** @param {string[]} words */
const pick = (words) => words[Math.floor(Math.random() * words.length)];

const rollSeed = () => `${pick(ADJECTIVES)}-${pick(NOUNS)}-${Math.floor(Math.random() * 1000)}`;

function update() {
  const [, section, own] = split(currentUrl())[0].split('/');
  if (GENERATORS.includes(section) && own && decode(own) !== seed) input.value = seed = decode(own);
  const links = [
    ...GENERATORS.map((name) => [name, `/${name}/${encodeURIComponent(seed)}`]),
    ['daily', '/daily/worldseed'],
    ['API', '/api'],
  ];
  const nav = byId('sections');
  if (!nav.firstChild)
    fill(
      nav,
      links.map(([name]) => h('a', {}, name)),
    );
  links.forEach(([name, url], i) => {
    nav.children[i].setAttribute('href', `#${url}`);
    nav.children[i].ariaCurrent = name.toLowerCase() === section ? 'page' : null;
  });
}

/**
 * Shows the same kind of thing from another seed. A system gives way to its galaxy, and a town on a planet to the planet.
 * @param {string} chosen
 */
function plant(chosen) {
  const [path, query] = split(currentUrl());
  const [, section, , deeper] = path.split('/');
  const stays = GENERATORS.includes(section) && !deeper;
  const kept = stays ? [...query].filter(([name]) => !PERSONAL.test(name)) : [];
  forgetTrail();
  return go(`#${join(`/${GENERATORS.includes(section) ? section : 'galaxy'}/${encodeURIComponent(chosen)}`, kept)}`);
}

export function startBar() {
  input.value = seed;
  addEventListener('addresschange', update);
  byId('roll').addEventListener('click', () => plant(rollSeed()));
  byId('seed-form').addEventListener(
    'submit',
    inPlace(() => plant(input.value)),
  );
}
