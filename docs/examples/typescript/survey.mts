// Lists the planets of a sector's brightest star. api.d.ts is generated: see docs/clients.md.
import type { components, paths } from './api.js';

const server = process.env.WORLDSEED_URL ?? 'http://localhost:8080';

type Json<Path extends keyof paths> = paths[Path] extends {
  get: { responses: { 200: { content: { 'application/json': infer Body } } } };
}
  ? Body
  : never;
type Given<Path extends keyof paths> = paths[Path] extends { get: { parameters: infer All } } ? All : never;

/** The compiler checks the path, its parameters and every use of the answer. */
async function get<Path extends keyof paths>(path: Path, given: Given<Path>): Promise<Json<Path>> {
  const { path: slots = {}, query = {} } = given as Record<string, Record<string, string>>;
  const filled = path.replace(/{(\w+)}/g, (_, name: string) => encodeURIComponent(slots[name]));
  const response = await fetch(`${server}${filled}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(((await response.json()) as components['schemas']['Problem']).detail);
  return (await response.json()) as Json<Path>;
}

const seed = process.argv[2] ?? '42';
const sector = await get('/galaxy/{seed}/sector/{x}/{y}', { path: { seed, x: 350, y: -290 } });
const system = await get('/galaxy/{seed}/system/{id}', { path: { seed, id: sector.stars[0].id }, query: { day: 100 } });
console.log(system.full_name);
for (const planet of system.planets) console.log(`${planet.name}: ${planet.type}, ${planet.orbit_au.toFixed(2)} AU`);
