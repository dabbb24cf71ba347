import { chunk, unique } from '../../../domain/arrays';
import { relabel } from '../../../domain/labels';
import { TREATMENT_KIND_LABELS, type TreatmentKind } from '../../../domain/rules/plans';
import { fromWkb } from '../../../domain/geometry/wkb';
import type { Position } from '../../../domain/geometry/types';
import type { PaperLayer, PaperMap } from '../../../formats/papers/map';
import type { Db } from '../../db/tables';
import type { Use } from './applications';
import type { Asked, Reading } from './report';
import { selectFinalTests } from './surveillance';

const COLOURS: Record<TreatmentKind, string> = { larvicide: '#12988f', adulticide: '#7048e8' };
const IDS_A_QUERY = 5000;

async function treatedLayer(db: Db, uses: Use[], kind: TreatmentKind): Promise<PaperLayer> {
  const own = uses.filter(({ treatment }) => treatment.treatmentKind === kind);
  const shapes: PaperLayer['shapes'] = [];
  for (const ids of chunk(unique(own.flatMap(({ place }) => place.siteId ?? [])), IDS_A_QUERY)) {
    const sites = await db.selectFrom('sites').select('geometry').where('id', 'in', ids).execute();
    shapes.push(...sites.map(({ geometry }) => ({ geometry: fromWkb(geometry), radius: 1.8 })));
  }
  const colour = COLOURS[kind];
  return { label: TREATMENT_KIND_LABELS[kind], shapes, fill: colour, line: colour, opacity: 0.6 };
}

/** A board's papers are public, so no request and no dead bird marks anyone's home here. */
export async function boardMap(reading: Reading, asked: Asked, uses: Use[]): Promise<PaperMap> {
  const { db, settings } = reading;
  const zones = await db
    .selectFrom('zones')
    .select(['name', 'geometry'])
    .where('parentId', 'is', null)
    .where('active', '=', true)
    .execute();
  const positives = await selectFinalTests(db, asked)
    .select(['longitude', 'latitude'])
    .distinct()
    .where('result', '=', 'positive')
    .where('source', 'in', ['mosquito', 'sentinel'])
    .where('longitude', 'is not', null)
    .execute();
  const layers: PaperLayer[] = [
    {
      label: relabel('Zones', settings),
      shapes: zones.map(({ name, geometry }) => ({ name, geometry: fromWkb(geometry) })),
      ...{ fill: '#f1f3f5', line: '#868e96' },
    },
    await treatedLayer(db, uses, 'larvicide'),
    await treatedLayer(db, uses, 'adulticide'),
    {
      label: 'Positive pool or sentinel',
      shapes: positives.map(({ longitude, latitude }) => ({
        geometry: { type: 'Point', coordinates: [longitude, latitude] as Position },
      })),
      ...{ fill: '#e03131', marker: 'triangle' },
    },
  ];
  return { layers };
}
