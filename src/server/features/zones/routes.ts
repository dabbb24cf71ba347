import { zonesApi } from '../../../contract/zones';
import { squareMetres } from '../../../domain/geometry/measure';
import { toAcres } from '../../../domain/units';
import { layerEndpoint } from '../../http/layer-endpoint';
import { readZoneShapes } from './queries';

export const zoneEndpoints = [
  layerEndpoint(zonesApi.layer, async ({ db }) => {
    const zones = await readZoneShapes(db);
    return zones.map(({ id, name, parentId, geometry }) => ({
      id,
      geometry,
      properties: {
        zoneId: id,
        name,
        parentName: zones.find((zone) => zone.id === parentId)?.name ?? null,
        acres: toAcres(squareMetres(geometry.coordinates)),
      },
    }));
  }),
];
