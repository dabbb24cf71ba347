import { sql } from 'kysely';
import { blockList, blocksApi } from '../../../contract/blocks';
import { DONE } from '../../../contract/core/fields';
import { fromAcres } from '../../../domain/units';
import { zonePlacer } from '../../../domain/zones';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { found } from '../../records/refusal';
import { validShape } from '../../records/valid-shape';
import { findSite, passesSiteFilters, pointSitesInside, SITE_SORTS } from '../sites/queries';
import { readZoneShapes } from '../zones/queries';
import { createBlock, decideBlocks, setBlockActive, updateBlock } from './operations';
import {
  isPlanned,
  latestRequestStatus,
  readBlock,
  readBlockShapes,
  selectBlocks,
  toBlockRow,
} from './queries';

export const blockEndpoints = [
  ...listEndpoints(blockList, {
    table: 'sites',
    select: ({ db }, filters, settings) =>
      selectBlocks(db)
        .where(passesSiteFilters(filters, settings.TIME_ZONE))
        .where(isOneOf('sites.approval', filters.approvals))
        .where(isOneOf(latestRequestStatus, filters.requestStatuses))
        .where(compares(isPlanned, '=', filters.planned))
        .where(compares(sql`sites.parent_id is null`, '=', filters.topLevel))
        .where(compares('sites.parentId', '=', filters.parentId))
        .where(
          compares(
            'sites.areaSquareMetres',
            '>=',
            filters.leastAcres && fromAcres(filters.leastAcres),
          ),
        )
        .where(
          compares(
            'sites.areaSquareMetres',
            '<=',
            filters.mostAcres && fromAcres(filters.mostAcres),
          ),
        ),
    sortBy: { ...SITE_SORTS, acres: 'sites.areaSquareMetres', approval: 'sites.approval' },
    toRow: toBlockRow,
  }),
  layerEndpoint(
    blocksApi.layer,
    async ({ db }, scope) => {
      const blocks = await readBlockShapes(db, scope('sites.id', sql`sites.active`));
      // Small blocks go last, so that they are drawn, and can be clicked, on top of large ones.
      return blocks
        .sort((a, b) => b.acres - a.acres)
        .map(({ geometry, ...properties }) => ({ id: properties.id, geometry, properties }));
    },
    { entity: 'block', list: blockList },
  ),
  handle(blocksApi.get, ({ db, params }) => readBlock(db, params.id)),
  handle(blocksApi.history, async ({ db, params: { id } }) =>
    readHistory(db, 'block', id, found(await findSite(db, id), 'block', id)),
  ),
  handle(blocksApi.check, async ({ db, body }) => {
    const geometry = validShape(body.geometry);
    const { zone, subZone, otherZones, outsideZones } = zonePlacer(await readZoneShapes(db))(
      geometry,
    );
    return {
      zone: zone?.name ?? null,
      subZone: subZone?.name ?? null,
      otherZones: otherZones.map(({ name }) => name),
      outsideZones,
      sitesInside: await pointSitesInside(db, geometry),
    };
  }),
  handle(blocksApi.create, ({ write, body }) => write((w) => createBlock(w, body))),
  handle(blocksApi.update, ({ write, params, body }) =>
    write((w) => updateBlock(w, params.id, body)),
  ),
  handle(blocksApi.setActive, ({ write, params, body }) =>
    write((w) => setBlockActive(w, params.id, body)),
  ),
  handle(blocksApi.decide, async ({ write, body }) => {
    await write((w) => decideBlocks(w, body));
    return DONE;
  }),
];
