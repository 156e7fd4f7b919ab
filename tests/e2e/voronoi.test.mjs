// Diagrams and relaxation against d3-delaunay.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Delaunay } from 'd3-delaunay';
import { getJson } from './harness.mjs';

const ascending = (numbers) => [...numbers].sort((a, b) => a - b);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const covers = (corners, others) => corners.every((a) => others.some((b) => distance(a, b) < 1e-4));

function centroid(ring) {
  let [area, x, y] = [0, 0, 0];
  for (let i = 1; i < ring.length; i++) {
    const [a, b] = [ring[i - 1], ring[i]];
    const wedge = a[0] * b[1] - b[0] * a[1];
    area += wedge;
    x += (a[0] + b[0]) * wedge;
    y += (a[1] + b[1]) * wedge;
  }
  return [x / (3 * area), y / (3 * area)];
}

for (const query of [
  'method=uniform&count=3000',
  'method=uniform&count=5',
  'method=uniform&count=400&width=2000&height=90',
  'method=poisson&count=1000',
  'method=jittered&count=777&relax=4',
]) {
  test(`cells, neighbours and triangles agree with d3-delaunay for ${query}`, () => {
    for (const seed of [1, 2, 3]) {
      const { cells, triangles, width, height } = getJson(`/voronoi/${seed}?${query}&include=triangles`);
      const delaunay = Delaunay.from(cells.map((cell) => cell.site));
      const voronoi = delaunay.voronoi([0, 0, width, height]);
      cells.forEach((cell, i) => {
        const ring = voronoi.cellPolygon(i);
        assert.ok(covers(cell.polygon, ring) && covers(ring, cell.polygon), `cell ${i}`);
        const sharing = [...delaunay.neighbors(i)].filter(
          (j) => ring.slice(1).filter((a) => voronoi.cellPolygon(j).some((b) => distance(a, b) < 1e-8)).length > 1,
        );
        assert.deepEqual(ascending(cell.neighbours), ascending(sharing), `neighbours of ${i}`);
      });
      const theirs = [];
      for (let i = 0; i < delaunay.triangles.length; i += 3) theirs.push(delaunay.triangles.slice(i, i + 3));
      const keys = (list) => list.map((corners) => ascending(corners).join()).sort();
      assert.deepEqual(keys(triangles), keys(theirs));
    }
  });
}

test('relaxing agrees with moving to the centroids of d3-delaunay', () => {
  let { points } = getJson('/points/7?method=uniform&count=500');
  for (let step = 0; step < 3; step++) {
    const voronoi = Delaunay.from(points).voronoi([0, 0, 1024, 1024]);
    points = points.map((_, i) => centroid(voronoi.cellPolygon(i)));
  }
  const relaxed = getJson('/points/7?method=uniform&count=500&relax=3').points;
  relaxed.forEach((point, i) => assert.ok(distance(point, points[i]) < 0.01, `point ${i}`));
});

test('the cells of an exact grid have four corners, and no diagonal neighbours', () => {
  for (const [columns, rows, relax] of [
    [5, 4, 1],
    [7, 7, 3],
    [30, 30, 20],
    [11, 10, 0],
  ]) {
    const { cells } = getJson(`/voronoi/1?count=${columns * rows}&method=jittered&jitter=0&relax=${relax}`);
    cells.forEach((cell, i) => {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      const beside = [row > 0 && i - columns, column > 0 && i - 1, column < columns - 1 && i + 1];
      const expected = [...beside, row < rows - 1 && i + columns].filter((other) => other !== false);
      assert.equal(cell.polygon.length, 4, `corners of ${i}`);
      assert.deepEqual(ascending(cell.neighbours), expected, `neighbours of ${i}`);
    });
  }
});

test('crowded cells repeat no corner, and share a side with each neighbour', () => {
  const { cells } = getJson('/voronoi/1?count=4000&method=uniform&width=8');
  cells.forEach((cell, i) => {
    const corners = new Set(cell.polygon.map(String));
    assert.equal(corners.size, cell.polygon.length, `corners of ${i}`);
    for (const other of cell.neighbours)
      assert.equal(cells[other].polygon.filter((corner) => corners.has(String(corner))).length, 2, `${i}, ${other}`);
  });
});
