import { entryInput } from '../../../../contract/no-spray';
import { unique } from '../../../../domain/arrays';
import { partsOf } from '../../../../domain/geometry/parts';
import type { Geometry } from '../../../../domain/geometry/types';
import { ASK_LABELS, ENTRY_KIND_LABELS } from '../../../../domain/rules/no-spray';
import { apnKey } from '../../../../domain/rules/parcels';
import { LANGUAGE_LABELS } from '../../../../domain/rules/service-requests';
import { stemOf } from '../../../../formats/attributes';
import { asNumber } from '../../../../formats/tables/cell-readers';
import { asDate } from '../../../../formats/tables/date-reader';
import { readArea } from '../../../db/columns';
import { createEntry, updateEntry } from '../../../features/no-spray/operations';
import { currentParcels } from '../../../features/parcels/queries';
import {
  asCode,
  asName,
  asWords,
  choiceField,
  field,
  flagField,
  NEEDED,
  NOTES,
  POSITION,
  sourceIdField,
} from '../fields';
import { defineKind, filledIn, refuse } from '../kind';
import { areaOf, OUTSIDE_ZONES } from './areas';

const QUIETLY = { sendsMail: false };

export const noSpray = defineKind({
  table: 'noSprayEntries',
  fields: {
    // A bare id is left alone: two lists that both count from 1 would move each other's hives.
    sourceId: sourceIdField('entry id, registration id, registration number, apiary id, site id'),
    name: field('Name', asName, 'site name, apiary name, farm name, place', {
      example: 'Fern St hives',
    }),
    kind: choiceField('Kind', ENTRY_KIND_LABELS, 'type, category, reason', {
      ...NEEDED,
      spellings: {
        apiary: 'bees, beehive, beehives, hive, hives, beekeeper, bee yard',
        organicFarm: 'organic, organic grower',
        sensitiveResident: 'resident, sensitive, medical, chemically sensitive',
        school: 'daycare',
        habitat: 'preserve, refuge, endangered species',
      },
    }),
    ...POSITION,
    apn: field('APN', asCode, 'parcel, parcel number, parcel id', {
      help: "A row with no position takes this parcel's outline.",
    }),
    address: field('Address', asWords(), 'street address, location', { example: '120 Fern St' }),
    bufferFeet: field('Buffer (ft)', asNumber, 'buffer feet', {
      example: '300',
      suggests: [],
      help: "In feet. Without it, the district's usual one.",
    }),
    doNotSpray: flagField(ASK_LABELS.doNotSpray, 'no spray', {
      example: 'Yes',
      help: 'Without it, yes.',
    }),
    notify: flagField(ASK_LABELS.notify, 'notification', {
      help: 'Without it, yes where there is a phone or an e-mail.',
    }),
    doNotEnter: flagField(ASK_LABELS.doNotEnter, 'no entry'),
    contactName: field('Contact', asName, 'contact name, owner, beekeeper'),
    phone: field('Phone', asCode, 'phone number, telephone'),
    email: field('E-mail', asWords(), 'email address'),
    language: choiceField('Language', LANGUAGE_LABELS, ''),
    effectiveOn: field('Effective', asDate, 'effective on, effective date, start date'),
    expiresOn: field(
      'Expires',
      asDate,
      'expires on, expiry, expiry date, expiration, expiration date, end date',
    ),
    noticeFeet: field('Notice distance (ft)', asNumber, 'notice feet, notice ft'),
    noticeHours: field('Notice hours', asNumber, ''),
    warning: field('Warning', asWords(500), 'alert'),
    notes: NOTES,
  },
  async prepare({ db, rows, fileName, note, caution }) {
    const outlines = new Map<string, Geometry>();
    for (const key of unique(
      rows.flatMap(({ shape, apn }) => (apn && !shape ? apnKey(apn) : [])),
    )) {
      const [parcel, other] = await currentParcels(db)
        .select('geometry')
        .where('apnKey', '=', key)
        .execute();
      if (parcel && !other) outlines.set(key, readArea(parcel.geometry));
    }
    return {
      check(row) {
        const { number, shape, sourceId: _id, ...cells } = row;
        const name = row.name ?? row.contactName ?? row.address ?? `${stemOf(fileName)} ${number}`;
        const place = shape?.geometry ?? outlines.get(apnKey(row.apn ?? ''));
        if (!place)
          throw refuse('latitude', 'it has no position, and no APN of one parcel on file');
        const { points, lines } = partsOf(place);
        // Leaving out any part of it would let that part be sprayed.
        if (place.type !== 'Point' && points.length + lines.length > 0)
          throw refuse(
            '',
            'an entry is one point or an area, so import lines and groups of points as an overlay',
          );
        if (shape?.placement.outsideZones) caution(row, 'latitude', OUTSIDE_ZONES);
        const geometry =
          place.type === 'Point'
            ? place
            : shape
              ? areaOf([row], name, 'no-spray entry', note)
              : place;
        const given = filledIn(cells);
        const input = entryInput.parse({
          notify: Boolean(row.phone ?? row.email),
          ...given,
          name,
          geometry,
        });
        return { input, given };
      },
      create: (write, { input }) => createEntry(write, input, QUIETLY),
      update: (write, id, { input, given }, version) =>
        updateEntry(write, id, { ...given, geometry: input.geometry, version }, QUIETLY),
    };
  },
});
