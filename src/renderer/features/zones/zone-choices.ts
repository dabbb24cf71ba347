import { zoneTag } from '../../map/choices';
import type { Choice, District } from '../../map/registry';

/** Zones with their sub-zones, under their segments in a district that has those. */
export function zoneChoices({ lookups: { zones, segments }, settings }: District): Choice[] {
  const choiceOf = ({ id, name }: (typeof zones)[number]): Choice => ({
    label: name,
    tag: zoneTag({ zoneId: id, subZoneId: null }),
    children: zones.filter(({ parentId }) => parentId === id).map(choiceOf),
  });
  const tops = zones.filter(({ parentId }) => parentId === null);
  const used = settings.SITE_SEGMENTS
    ? segments.filter(({ id }) => tops.some(({ segmentId }) => segmentId === id))
    : [];
  if (tops.length === 0) return [];
  return [
    ...used.map(({ id, name }) => ({
      label: name,
      children: tops.filter(({ segmentId }) => segmentId === id).map(choiceOf),
    })),
    ...tops.filter(({ segmentId }) => !used.some(({ id }) => id === segmentId)).map(choiceOf),
    { label: 'Outside them all', tag: zoneTag({ zoneId: null, subZoneId: null }) },
  ];
}
