// Carry parcels from star to star. Sectors and sky tiles are fetched as they come into view.
// Open index.html?seed=42&server=http://localhost:8080

const query = new URLSearchParams(location.search);
const server = query.get('server') ?? 'http://localhost:8080';
const galaxy = `/galaxy/${encodeURIComponent(query.get('seed') ?? '42')}`;

const SECTOR_LY = 32;
const PX_PER_LY = 36;
const THRUST_LY_S2 = 22;
const DRAG_PER_S = 1.6;
const TURN_PER_S = 3.6;
const DOCK_LY = 1.4;
const KEPT_ANSWERS = 1000; // More than a 4K window shows at once.
const RETRY_MS = 3000;
const GOLD = '#ffd479';

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {id: string, name: string, colour: string, luminosity_solar: number}} Star */

const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d');
const ship = { x: 0, y: 0, vx: 0, vy: 0, heading: -Math.PI / 2, burning: false, credits: 0 };
const keys = new Set();
/** @type {Point | null} */
let pointer = null;
/** @type {{from: Star, to?: Star}} */
let job;

/** @type {(id: string, text: string | number) => void} */
const say = (id, text) => (document.getElementById(id).textContent = text);
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(place: Point) => [number, number]} */
const onScreen = ({ x, y }) => [innerWidth / 2 + (x - ship.x) * PX_PER_LY, innerHeight / 2 + (y - ship.y) * PX_PER_LY];

// Streaming

/** @param {string} path */
async function get(path) {
  const response = await fetch(server + path);
  if (!response.ok) throw new Error((await response.json()).detail);
  say('fault', '');
  return response.headers.get('Content-Type') === 'image/png' ? createImageBitmap(await response.blob()) : response.json();
}

/** @param {Error} error */
const complain = (error) => say('fault', `${server}: ${error.message}`);

/** @type {Map<string, {value?: any}>} The least recently used first. */
const answers = new Map();

/**
 * The answer if it has come, so that a frame never waits. What is forgotten comes back the same.
 * @param {string} path
 */
function streamed(path) {
  const entry = answers.get(path) ?? {};
  if (!answers.delete(path)) {
    get(path).then(
      (value) => (entry.value = value),
      (error) => {
        complain(error);
        setTimeout(() => answers.delete(path), RETRY_MS);
      },
    );
  }
  answers.set(path, entry);
  if (answers.size > KEPT_ANSWERS) answers.delete(answers.keys().next().value);
  return entry.value;
}

/**
 * The squares of a grid that the screen shows when centred on a pixel, with half a square to spare.
 * @type {(x: number, y: number, side: number) => Generator<[number, number]>}
 */
function* squaresAround(x, y, side) {
  const [across, down] = [(innerWidth + side) / 2, (innerHeight + side) / 2];
  for (let row = Math.floor((y - down) / side); row * side < y + down; row++) {
    for (let column = Math.floor((x - across) / side); column * side < x + across; column++) yield [column, row];
  }
}

const sectorPath = (/** @type {number[]} */ [x, y]) => `${galaxy}/sector/${x}/${y}?include=lanes`;

// Rules

/** @param {number} seconds */
function fly(seconds) {
  const held = (/** @type {string[]} */ ...codes) => codes.some((code) => keys.has(code));
  let turn = held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA');
  if (pointer) {
    const off = Math.atan2(pointer.y - innerHeight / 2, pointer.x - innerWidth / 2) - ship.heading;
    turn = Math.max(-1, Math.min(1, 3 * Math.atan2(Math.sin(off), Math.cos(off))));
  }
  ship.heading += turn * TURN_PER_S * seconds;
  ship.burning = pointer !== null || held('ArrowUp', 'KeyW');
  const thrust = ship.burning ? THRUST_LY_S2 : 0;
  ship.vx += (Math.cos(ship.heading) * thrust - ship.vx * DRAG_PER_S) * seconds;
  ship.vy += (Math.sin(ship.heading) * thrust - ship.vy * DRAG_PER_S) * seconds;
  ship.x += ship.vx * seconds;
  ship.y += ship.vy * seconds;
}

/** @param {Star[]} stars Those in view. */
function deliver(stars) {
  const fee = () => Math.round(10 * distance(job.from, job.to));
  if (job.to && distance(ship, job.to) < DOCK_LY) {
    say('credits', (ship.credits += fee()));
    get(`${galaxy}/system/${job.to.id}`).then((system) => {
      say('name', system.full_name);
      say('description', system.description);
    }, complain);
    job = { from: job.to };
  }
  const far = stars.filter((star) => distance(star, job.from) > SECTOR_LY / 2);
  job.to ??= far[Math.floor(Math.random() * far.length)];
  if (job.to) say('job', `Parcel for ${job.to.name}: ${fee()} credits, ${distance(ship, job.to).toFixed(0)} ly to go`);
}

// Drawing

/** @param {{tile_size: number, layers: {parallax: number, tiles: string}[]}} sky */
function drawSky({ tile_size: side, layers }) {
  for (const { parallax, tiles } of layers) {
    const [x, y] = [ship.x - home.x, ship.y - home.y].map((ly) => Math.floor(ly * PX_PER_LY * parallax));
    for (const [column, row] of squaresAround(x, y, side)) {
      const tile = streamed(tiles.replace('{x}', column).replace('{y}', row));
      if (tile) pen.drawImage(tile, column * side - x + (innerWidth >> 1), row * side - y + (innerHeight >> 1));
    }
  }
}

/** @param {{ends: [number, number][]}[]} lanes */
function drawLanes(lanes) {
  pen.beginPath();
  for (const { ends: [from, to] } of lanes) {
    pen.moveTo(...onScreen({ x: from[0], y: from[1] }));
    pen.lineTo(...onScreen({ x: to[0], y: to[1] }));
  }
  pen.strokeStyle = '#a8c4ff38';
  pen.lineWidth = 1;
  pen.stroke();
}

/** @param {Star} star */
function drawStar(star) {
  const [x, y] = onScreen(star);
  const radius = 26 + 5 * Math.log10(star.luminosity_solar);
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [at, colour] of [[0.1, '#fff'], [0.2, star.colour], [0.34, `${star.colour}48`], [1, `${star.colour}00`]]) {
    glow.addColorStop(at, colour);
  }
  pen.fillStyle = glow;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  pen.fillStyle = star.id === job.to?.id ? GOLD : '#dfe6fab0';
  pen.fillText(star.name, x + radius / 2 + 6, y + 4);
}

/** @param {Star} star Gets a ring, and an arrow beside the ship. */
function drawDestination(star) {
  pen.strokeStyle = pen.fillStyle = GOLD;
  pen.lineWidth = 2;
  pen.beginPath();
  pen.arc(...onScreen(star), DOCK_LY * PX_PER_LY, 0, 2 * Math.PI);
  pen.stroke();
  pen.save();
  pen.translate(...onScreen(ship));
  pen.rotate(Math.atan2(star.y - ship.y, star.x - ship.x));
  pen.fill(new Path2D('M90 0 76 8 80 0 76 -8z'));
  pen.restore();
}

/** @param {ImageBitmap} sprite Seen from above, with its nose up. */
function drawShip(sprite) {
  pen.save();
  pen.translate(...onScreen(ship));
  pen.rotate(ship.heading + Math.PI / 2);
  if (ship.burning) {
    const flame = pen.createLinearGradient(0, 24, 0, 70 + 20 * Math.random());
    flame.addColorStop(0, '#c8f0ff');
    flame.addColorStop(1, '#3c8cff00');
    pen.fillStyle = flame;
    pen.fill(new Path2D('M-7 20Q-9 50 0 95Q9 50 7 20z'));
  }
  pen.drawImage(sprite, -42, -42, 84, 84);
  pen.restore();
}

// The game

/** @type {Star & {links: {sky: string}}} */
let home;

/** @param {number} seconds */
function frame(seconds) {
  fly(seconds);
  const squares = [...squaresAround(ship.x * PX_PER_LY, ship.y * PX_PER_LY, SECTOR_LY * PX_PER_LY)];
  const sectors = squares.map((square) => streamed(sectorPath(square))).filter(Boolean);
  const stars = sectors.flatMap((sector) => sector.stars);
  deliver(stars);
  const here = [ship.x, ship.y].map((ly) => Math.floor(ly / SECTOR_LY));
  say('place', `${streamed(sectorPath(here))?.region ?? 'Scanning'}, sector ${here.join(', ')}`);

  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = '12px system-ui, sans-serif';
  const sky = streamed(home.links.sky);
  if (sky) drawSky(sky);
  drawLanes(sectors.flatMap((sector) => sector.lanes ?? []));
  stars.forEach(drawStar);
  if (job.to) drawDestination(job.to);
  const sprite = streamed(`/ship/${galaxy.split('/')[2]}.png?class=fighter&view=top&pixels=168`);
  if (sprite) drawShip(sprite);
}

function fitCanvas() {
  canvas.width = innerWidth * devicePixelRatio;
  canvas.height = innerHeight * devicePixelRatio;
}

async function start() {
  home = await get((await get(`${galaxy}/start`)).links.system);
  job = { from: home };
  Object.assign(ship, { x: home.x, y: home.y + 2 * DOCK_LY });
  for (let last = performance.now(); ; ) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    frame(Math.min(now - last, 100) / 1000);
    last = now;
  }
}

addEventListener('resize', fitCanvas);
addEventListener('blur', () => keys.clear());
addEventListener('keydown', (event) => keys.add(event.code));
addEventListener('keyup', (event) => keys.delete(event.code));
for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
  addEventListener(type, (event) => (pointer = event.buttons ? event : null));
}
fitCanvas();
start().catch(complain);
