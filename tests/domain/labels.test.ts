import { expect, test } from 'vitest';
import { relabel, relabelMessage } from '../../src/domain/labels';

test('a custom label takes the case and number of the word that it replaces', () => {
  const labels = {
    CUSTOM_LABELS: true,
    LABEL_SITE: '',
    LABEL_BLOCK: 'Polygon',
    LABEL_ROUTE: 'ULV',
    LABEL_ZONE: 'Vicinity/Vicinities',
    LABEL_SUB_ZONE: 'Section',
  };
  expect(relabel('Sites, site blocks, Zones, sub-zones, a route, Time zone, blocked', labels)).toBe(
    'Sites, polygons, Vicinities, sections, a ULV, Time zone, blocked',
  );
  for (const [message, expected] of [
    ['Site block is approved', 'Polygon is approved'],
    ['3 blocks are approved', '3 polygons are approved'],
    ['This block lies outside every zone.', 'This polygon lies outside every vicinity.'],
    ['Only an approved block has a route.', 'Only an approved polygon has a ULV.'],
    ['Block 7: The block is in Tamsen Zone.', 'Block 7: The polygon is in Tamsen Zone.'],
    ['Old Town route is inactive'],
    ['Marsh 2 block is inactive'],
    ['Deleted “the back block”'],
    ['Please select a time zone'],
  ])
    expect(relabelMessage(message, labels)).toBe(expected ?? message);
});
