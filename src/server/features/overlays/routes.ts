import { DONE } from '../../../contract/core/fields';
import { overlayList, overlaysApi } from '../../../contract/overlays';
import { withBox } from '../../db/columns';
import { compares } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { deleteOverlay, setOverlayLocked, updateOverlay } from './operations';
import { readOverlay, readOverlayShapes, selectOverlays } from './queries';

export const overlayEndpoints = [
  ...listEndpoints(overlayList, {
    table: 'overlays',
    select: ({ db }, filters) =>
      selectOverlays(db)
        .where(compares('isExclusion', '=', filters.isExclusion))
        .where(compares('active', '=', filters.active)),
    sortBy: { name: 'overlays.sortKey', createdAt: 'overlays.createdAt' },
    toRow: withBox,
  }),
  layerEndpoint(overlaysApi.layer, async ({ db }) =>
    (await readOverlayShapes(db)).map(({ id, geometry, ...properties }) => ({
      id,
      geometry,
      properties,
    })),
  ),
  handle(overlaysApi.get, ({ db, params }) => readOverlay(db, params.id)),
  handle(overlaysApi.history, ({ db, params }) => readHistory(db, 'overlay', params.id)),
  handle(overlaysApi.update, ({ write, params, body }) =>
    write((w) => updateOverlay(w, params.id, body)),
  ),
  handle(overlaysApi.setLocked, ({ write, params, body }) =>
    write((w) => setOverlayLocked(w, params.id, body)),
  ),
  handle(overlaysApi.remove, async ({ write, params, query }) => {
    await write((w) => deleteOverlay(w, params.id, query.version));
    return DONE;
  }),
];
