import { basemapApi } from '../../../contract/basemap';
import { fromWkb } from '../../../domain/geometry/wkb';
import { layerEndpoint } from '../../http/layer-endpoint';
import { readSettings } from '../settings/queries';
import { countiesAround } from './counties';

export const basemapEndpoints = [
  layerEndpoint(basemapApi.layer, async ({ db }) => {
    const settings = await readSettings(db);
    const own = await db.selectFrom('basemapFeatures').selectAll().orderBy('id').execute();
    return [
      ...countiesAround([settings.MAP_CENTER_LONGITUDE, settings.MAP_CENTER_LATITUDE]),
      ...own.map((row) => ({ ...row, geometry: fromWkb(row.geometry) })),
    ].map(({ kind, name, geometry }, id) => ({ id, geometry, properties: { kind, name } }));
  }),
];
