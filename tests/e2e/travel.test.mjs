// Lanes and routes, checked from the sectors' JSON alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Delaunay } from 'd3-delaunay';
import { getJson } from './harness.mjs';

const galaxy = '/galaxy/7';
const { sectors } = getJson(`${galaxy}/sectors?bbox=398,-6,410,6&include=lanes`);
const stars = sectors.flatMap((sector) => sector.stars);
const indexes = new Map(stars.map((star, index) => [star.id, index]));
const lanes = sectors.flatMap((sector) => sector.lanes).filter((lane) => indexes.has(lane.from) && indexes.has(lane.to));

test('every lane is an edge of the Delaunay triangulation, so none cross', () => {
  const delaunay = Delaunay.from(stars, (star) => star.x, (star) => star.y);
  assert.ok(lanes.length > stars.length);
  for (const { from, to } of lanes) {
    assert.ok([...delaunay.neighbors(indexes.get(from))].includes(indexes.get(to)), `${from} ${to}`);
  }
});

test('a route is as short as relaxing every lane makes it', () => {
  const from = 'e401s0-0';
  const distances = new Map([[from, 0]]);
  for (let changed = true; changed; ) {
    changed = false;
    for (const lane of lanes) {
      const [a, b] = [lane.from, lane.to].map((id) => stars[indexes.get(id)]);
      for (const [near, far] of [[a, b], [b, a]]) {
        const distance = (distances.get(near.id) ?? Infinity) + Math.hypot(a.x - b.x, a.y - b.y);
        if (distance < (distances.get(far.id) ?? Infinity)) {
          distances.set(far.id, distance);
          changed = true;
        }
      }
    }
  }
  for (const to of ['e407s0-0', 'e406n3-0', 'e405s3-0', 'e402s1-0']) {
    const route = getJson(`${galaxy}/route?from=${from}&to=${to}`);
    assert.equal(route.optimal, true);
    assert.ok(Math.abs(route.distance_ly - distances.get(to)) < 0.001, to);
  }
});
