// Voronoi cells after five Lloyd steps, against d3-delaunay. Our side is the whole request, JSON
// included; d3's is warm, and stops at polygons in memory.
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { Delaunay } from 'd3-delaunay';
import { binary } from '../../e2e/harness.mjs';

const SIDE = 1024;
const STEPS = 5;

function moveToCentroid(points, i, ring) {
  let area = 0;
  let x = 0;
  let y = 0;
  for (let k = 1; k < ring.length; k++) {
    const a = ring[k - 1];
    const b = ring[k];
    const wedge = a[0] * b[1] - b[0] * a[1];
    area += wedge;
    x += (a[0] + b[0]) * wedge;
    y += (a[1] + b[1]) * wedge;
  }
  points[2 * i] = x / (3 * area);
  points[2 * i + 1] = y / (3 * area);
}

function peerMs(count) {
  const points = Float64Array.from({ length: 2 * count }, () => Math.random() * SIDE);
  const start = process.cpuUsage();
  const voronoi = new Delaunay(points).voronoi([0, 0, SIDE, SIDE]);
  for (let step = 0; step < STEPS; step++) {
    for (let i = 0; i < count; i++) moveToCentroid(points, i, voronoi.cellPolygon(i));
    voronoi.update();
  }
  for (let i = 0; i < count; i++) voronoi.cellPolygon(i);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function ourMs(count) {
  const url = `/voronoi/{n}?method=uniform&count=${count}&relax=${STEPS}`;
  const report = execFileSync(join(dirname(binary), 'bench'), ['url', url], { encoding: 'utf8' });
  return Number(/([\d.]+) ms =/.exec(report)[1]);
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

for (let i = 0; i < 10; i++) peerMs(10000);
const ratios = [1, 2, 3].map(() => median([1, 2, 3, 4, 5].map(() => peerMs(10000))) / ourMs(10000));
console.log(`Voronoi and 5 Lloyd steps, 10,000 points\t${median(ratios).toFixed(2)}\t>=\t4\tx d3-delaunay`);
