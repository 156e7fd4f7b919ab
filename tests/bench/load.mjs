// Load from wrk on one core against a server on the other, measured as the server's CPU time.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually, freePort, request } from '../e2e/client.mjs';
import { scratch } from '../e2e/harness.mjs';

const folder = scratch();
chmodSync(folder, 0o755);

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export const fill = (template) =>
  template.replace(/\{(?:n|(-?\d+)\.\.(-?\d+))\}/g, (_, low = 0, high = 1e12) => Number(low) + Math.floor(Math.random() * (high - low + 1)));

export const cpuMs = (pid) =>
  readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1e6, 0);

export const residentMb = (pid, field = 'VmRSS') => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

export const pin = (pid, cores) => execFileSync('taskset', ['-apc', cores, String(pid)]);

// Requests are made before the clock starts, so that wrk is as quick for every template.
const script = join(folder, 'paths.lua');
writeFileSync(script, `
local requests, at = {}, 0
function init(args) for path in io.lines(args[1]) do requests[#requests + 1] = wrk.format(nil, path) end end
function request() at = at % #requests + 1; return requests[at] end
function done(summary, latency)
  local e = summary.errors
  print(string.format('{"requests": %d, "errors": %d, "p99Ms": %f}', summary.requests, e.status + e.connect + e.read + e.write, latency:percentile(99) / 1000))
end`);

let runs = 0;

/** One bounded run. Gives the requests done, their p99 latency, and the server's CPU for each. */
export async function load(server, template, { gzip = false, connections = 64, seconds = 1, paths = 300000, cores = '1' } = {}) {
  const list = join(folder, `paths-${runs++ % 4}.txt`);
  const distinct = [...new Set(Array.from({ length: template.includes('{') ? paths : 1 }, () => fill(template)))];
  writeFileSync(list, distinct.join('\n'));
  const before = cpuMs(server.child.pid);
  const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '20s', '-s', script, ...(gzip ? ['-H', 'Accept-Encoding: gzip'] : [])];
  const { stdout } = await promisify(execFile)('taskset', ['-c', cores, 'wrk', ...flags, `http://127.0.0.1:${server.port}`, '--', list]);
  const result = JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
  if (result.errors > 0) throw new Error(`${template}: ${result.errors} of ${result.requests} requests failed`);
  if (distinct.length > 1 && result.requests > distinct.length) throw new Error(`${template} ran out of cold URLs`);
  return { ...result, ms: (cpuMs(server.child.pid) - before) / result.requests };
}

/** nginx as the yardstick N defines it. `publish` gives the path at which it serves some bytes. */
export async function startNginx() {
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ');
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off; master_process off; pid nginx.pid; events {}
    http {
      ${temporary} access_log off; sendfile off; open_file_cache max=100; keepalive_requests 100000000;
      default_type application/json; gzip on; gzip_comp_level 1; gzip_types application/json;
      server { listen 127.0.0.1:${port}; root ${folder}; }
    }`);
  const child = spawn('taskset', ['-c', '0', 'nginx', '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  process.on('exit', () => child.kill());
  const publish = (bytes) => {
    writeFileSync(join(folder, `file-${bytes.length}`), bytes);
    return `/file-${bytes.length}`;
  };
  const nginx = { child, port, publish, stop: () => child.kill() && once(child, 'exit') };
  await eventually(() => request(nginx, publish(Buffer.from('{}'))).catch(() => false));
  return nginx;
}
