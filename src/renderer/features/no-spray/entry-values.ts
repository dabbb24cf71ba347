import { z } from 'zod';
import { entryInput, type NoSprayEntry } from '../../../contract/no-spray';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { pointOf } from '../../map/use-place';

export const SHAPE_LABELS = { point: 'Point', parcel: 'Whole parcel', outline: 'Outline' };

export function valuesOf(entry?: NoSprayEntry) {
  const { geometry } = entry ?? {};
  const [longitude = null, latitude = null] =
    geometry?.type === 'Point' ? geometry.coordinates : [];
  const outline: MultiPolygon | null = geometry?.type === 'MultiPolygon' ? geometry : null;
  return {
    ...{ longitude, latitude, outline },
    shape: (outline ? 'outline' : 'point') as keyof typeof SHAPE_LABELS,
    version: entry?.version ?? 1,
    name: entry?.name ?? '',
    kind: entry?.kind ?? null,
    doNotSpray: entry?.doNotSpray ?? true,
    notify: entry?.notify ?? true,
    doNotEnter: entry?.doNotEnter ?? false,
    isCourtesy: entry?.isCourtesy ?? false,
    adulticideOnly: entry?.adulticideOnly ?? false,
    bufferFeet: entry?.bufferFeet ?? null,
    noticeFeet: entry?.noticeFeet ?? null,
    noticeHours: entry?.noticeHours ?? null,
    address: entry?.address ?? '',
    apn: entry?.apn ?? '',
    contactName: entry?.contactName ?? '',
    email: entry?.email ?? '',
    phone: entry?.phone ?? '',
    language: entry?.language ?? 'en',
    effectiveOn: entry?.effectiveOn ?? null,
    expiresOn: entry?.expiresOn ?? null,
    warning: entry?.warning ?? '',
    notes: entry?.notes ?? '',
  };
}

export type EntryValues = ReturnType<typeof valuesOf>;

const placeOf = (values: EntryValues) =>
  values.shape === 'outline' ? values.outline : pointOf(values);

export const entrySchema = z.preprocess(
  (values: EntryValues) => ({
    ...values,
    geometry: placeOf(values),
    wholeParcel: values.shape === 'parcel',
  }),
  entryInput,
);
