import { z } from 'zod';
import { commaList, id, idText, text } from './fields';

/**
 * What a layer's route may be asked. Plain, it gives what the map usually shows. With ids, or with
 * the filters of its list, it gives just those records, whatever their state.
 */
export function layerQuery(list?: { filters: z.ZodRawShape }) {
  return z.object({
    since: text(40).optional().describe("An earlier answer's `version`, to get only the changes"),
    ids: commaList(idText).optional(),
    ...(list && { search: text(200).optional(), ...list.filters }),
  });
}

/** The same, for a layer whose own handler reads the filters. */
export const filteredLayerQuery = <Filters extends z.ZodRawShape>(filters: Filters) =>
  z.object({ ...layerQuery().shape, search: text(200).optional() }).extend(filters);

/** The properties by which the map's zone filter knows a feature. */
export const zoned = { zoneId: id.nullable(), subZoneId: id.nullable() };

/** And those by which its type filters do. */
export const typed = { siteTypeId: id, siteSubTypeId: id.nullable() };
