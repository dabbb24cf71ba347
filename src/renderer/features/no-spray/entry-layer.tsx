import { entryList, noSprayApi as api } from '../../../contract/no-spray';
import { labelOptions } from '../../../domain/forms/fields';
import {
  describeAsks,
  ENTRY_KIND_LABELS,
  ENTRY_STATUS_LABELS,
} from '../../../domain/rules/no-spray';
import { localDate } from '../../../domain/time';
import { formatFeet } from '../../../domain/units';
import { EXCLUSION_LEGEND, exclusionLayers } from '../../map/exclusion-layers';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DetailsPanel } from '../../map/workspace/panels';
import { Facts } from '../../ui/facts';
import { labelFilter } from '../../ui/list/common-filters';
import type { FiltersOf } from '../../ui/list/filter';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { EntryActions, EntryBadge } from './entry-parts';

export const ENTRY_FILTERS: FiltersOf<typeof entryList> = [
  labelFilter('statuses', 'Status', ENTRY_STATUS_LABELS),
  labelFilter('kinds', 'Kind', ENTRY_KIND_LABELS),
  { key: 'doNotSpray', label: 'Do not spray', type: 'flag' },
  { key: 'expiresFrom', label: 'Expires from', type: 'date' },
  { key: 'expiresTo', label: 'Expires to', type: 'date' },
];

function EntryDetails({ id }: { id: number }) {
  const { day } = useDates();
  return (
    <WithRecord route={api.get} id={id}>
      {(entry) => (
        <DetailsPanel
          name={entry.name}
          geometry={entry.geometry}
          badges={<EntryBadge {...entry} />}
          actions={
            <>
              <EntryActions entry={entry} />
              <OpenFromMap to={paths.noSprayEntry(id)} />
            </>
          }
        >
          <Facts
            items={{
              Kind: ENTRY_KIND_LABELS[entry.kind],
              Asks: describeAsks(entry),
              Buffer: entry.doNotSpray && formatFeet(entry.bufferFeet),
              Address: entry.address,
              Contact: entry.contactName,
              Phone: entry.phone,
              From: day(entry.effectiveOn),
              Until: entry.expiresOn && day(entry.expiresOn),
              Warning: entry.warning,
            }}
          />
        </DetailsPanel>
      )}
    </WithRecord>
  );
}

const UNCUT = { fill: COLOURS.white, line: COLOURS.exclusion };

interface Entry {
  doNotSpray: boolean;
  status: string;
  expiresOn: string | null;
}

/** The legend has no settings, so it goes by this computer's day. */
const isCutOut = (one: Entry, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone) =>
  one.doNotSpray &&
  one.status === 'confirmed' &&
  (!one.expiresOn || one.expiresOn >= localDate(new Date().toISOString(), timeZone));

export const entryLayer = defineLayer({
  id: 'noSpray',
  title: 'No-spray registry',
  group: 'Treatment',
  noun: 'No-spray entry',
  route: api.layer,
  height: 52,
  pickRank: 24,
  sent: { as: 'nospray' },
  tagsOf: ({ kind }) => [`noSpray:${kind}`],
  choices: () =>
    labelOptions(ENTRY_KIND_LABELS).map(({ value, label }) => ({ tag: `noSpray:${value}`, label })),
  search: { list: entryList, useFilters: () => ENTRY_FILTERS },
  isBackdrop: true,
  legend: [
    {
      ...EXCLUSION_LEGEND,
      label: 'Do not spray',
      counts: (one) => isCutOut(one),
    },
    {
      label: 'Notify only, expired or unconfirmed',
      shape: 'dot',
      ...UNCUT,
      counts: (one) => !isCutOut(one),
    },
  ],
  draw(features, { settings }) {
    const isCut = ({ properties }: (typeof features)[number]) =>
      isCutOut(properties, settings.TIME_ZONE);
    return [
      shapes(
        'no-spray-uncut',
        features.filter((feature) => !isCut(feature)),
        ({ geometry }) =>
          geometry.type === 'Point'
            ? { ...UNCUT, radius: 4, width: 2 }
            : { fill: faded(COLOURS.exclusion, 0.05), line: COLOURS.exclusion, dashed: true },
      ),
      ...exclusionLayers('no-spray', features.filter(isCut)),
    ];
  },
  Details: EntryDetails,
});
