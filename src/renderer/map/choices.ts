import type { Choice, District, Swatch } from './registry';

export const INACTIVE = 'inactive';

export const tagsUnder = ({ tag, children = [] }: Choice): string[] => [
  ...(tag ? [tag] : []),
  ...children.flatMap(tagsUnder),
];

/** A parent's own tag follows once all of its children are on, or all are off. */
function settle(choice: Choice, hidden: Set<string>, changed: string[]): void {
  const { tag, children = [] } = choice;
  for (const child of children) settle(child, hidden, changed);
  const below = children.flatMap(tagsUnder);
  if (!tag || !below.some((own) => changed.includes(own))) return;
  if (below.every((own) => hidden.has(own))) hidden.add(tag);
  if (!below.some((own) => hidden.has(own))) hidden.delete(tag);
}

/** The hidden tags after one choice among these is ticked or unticked. */
export function withChoice(before: string[], all: Choice[], choice: Choice, isOn: boolean) {
  const [hidden, changed] = [new Set(before), tagsUnder(choice)];
  for (const tag of changed) hidden[isOn ? 'delete' : 'add'](tag);
  for (const root of all) settle(root, hidden, changed);
  return [...hidden];
}

/** The hidden tags that leave just this choice on. */
export const withOnly = (before: string[], all: Choice[], choice: Choice) =>
  withChoice([...before, ...all.flatMap(tagsUnder)], all, choice, true);

interface Zoned {
  zoneId: number | null;
  subZoneId: number | null;
}

export const zoneTag = ({ zoneId, subZoneId }: Zoned) => `zone:${subZoneId ?? zoneId ?? 'none'}`;

export const typeTag = (site: { siteTypeId: number; siteSubTypeId: number | null }) =>
  site.siteSubTypeId ? `siteSubType:${site.siteSubTypeId}` : `siteType:${site.siteTypeId}`;

export const siteTags = (site: Zoned & Parameters<typeof typeTag>[0]) => [
  zoneTag(site),
  typeTag(site),
];

export type SiteType = District['lookups']['siteTypes'][number];

export const typeChoices = (types: SiteType[], swatchOf?: (type: SiteType) => Swatch): Choice[] =>
  types.map((type) => ({
    label: type.name,
    tag: typeTag({ siteTypeId: type.id, siteSubTypeId: null }),
    swatch: swatchOf?.(type),
    children: type.subTypes.map(({ id, name }) => ({
      label: name,
      tag: typeTag({ siteTypeId: type.id, siteSubTypeId: id }),
    })),
  }));

export const choicesOfKind =
  (kind: SiteType['kind']) =>
  ({ lookups }: District) =>
    typeChoices(lookups.siteTypes.filter((type) => type.kind === kind));
