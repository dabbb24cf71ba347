import { expect, test } from 'vitest';
import { withChoice, withOnly } from '../../src/renderer/map/choices';
import { snap } from '../../src/renderer/map/hit-test';
import { BLANK_LINK, readLink, writeLink } from '../../src/renderer/map/workspace/link';
import { spot, square } from '../support/shapes';

test('a link carries the whole state, whatever text a search holds', () => {
  const state = {
    view: { latitude: 26.4, longitude: -81.400001, zoom: 12.25 },
    satellite: true,
    hiddenLayers: ['routes'],
    unlabelledLayers: [],
    hiddenTags: ['zone:3', 'inactive'],
    searches: { sites: { name: 'A&B = 50% #1, é+', kind: 'point' } },
    picks: [
      { layerId: 'blocks', id: 7 },
      { layerId: 'sites', id: 9 },
    ],
  };
  expect({ ...BLANK_LINK, ...readLink(writeLink(state)) }).toEqual(state);
  for (const damaged of ['view=26,-81', 'view=95,0,3', 'view=,,', 'pick=blocks:x'])
    expect(() => readLink(damaged), damaged).toThrow('damaged');
});

test("a type's own sites follow once all of its sub types are on or off", () => {
  const [pond, swale] = [
    { label: 'Pond', tag: 'pond' },
    { label: 'Swale', tag: 'swale' },
  ];
  const all = [
    { label: 'Water', tag: 'water', children: [pond, swale] },
    { label: 'Tire', tag: 'tire' },
  ];
  expect(withChoice([], all, pond, false)).toEqual(['pond']);
  expect(withChoice(['pond'], all, swale, false).sort()).toEqual(['pond', 'swale', 'water']);
  expect(withOnly(['inactive'], all, pond).sort()).toEqual(['inactive', 'swale', 'tire', 'water']);
  expect(withChoice(['swale', 'water', 'tire'], all, swale, true)).toEqual(['tire']);
});

test('the pointer snaps to a corner before an edge, and to nothing out of reach', () => {
  const at = (x, y) =>
    snap({ position: spot(x, y), reachMetres: 30 }, [[{ geometry: square(0, 0) }]]);
  expect(at(0.2, 0.01)).toEqual(spot(0, 0));
  expect(at(5, 0.2)).toEqual(spot(5, 0).map((degrees) => expect.closeTo(degrees, 9)));
  expect(at(5, 5)).toBeUndefined();
});
