import type { Treatment, TreatmentInput } from '../../../contract/treatments';
import { unique } from '../../../domain/arrays';
import {
  areaWarning,
  licenceWarning,
  retreatmentWarning,
  weatherWarnings,
} from '../../../domain/rules/treatments';
import { daysBetween } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { registryWarningsAt } from '../no-spray/warnings';
import { exclusionsAt } from '../operations/field-site';
import type { Scene } from '../operations/kind';
import { calibrationOn } from '../upkeep/queries';
import type { Applied } from './products';
import { lastUsedOn } from './queries';

type Application = TreatmentInput & Pick<Treatment, 'licenceExpiresOn'>;

/** What a supervisor should know of an application. It has happened, so none of it is refused. */
export async function cautionsOf(
  db: Db,
  application: Application,
  products: Applied[],
  { site, day, startedAt }: Scene,
  exceptId = 0,
): Promise<string[]> {
  const { equipmentId } = application;
  const isAdulticide = products.some(({ label }) => label.kind === 'adulticide');
  const registry = site?.kind === 'point' ? await registryWarningsAt(db, site.id, day) : [];
  const cautions = [
    ...(await exclusionsAt(db, site)),
    ...registry
      .filter(({ isInBuffer, adulticideOnly }) => isInBuffer && (isAdulticide || !adulticideOnly))
      .map(({ text }) => text),
    areaWarning(application.acres, site?.acres ?? null),
    licenceWarning(application, day),
  ];
  for (const { materialId, material: name, label, rateVerdict, rateReason } of products) {
    const last =
      site && (await lastUsedOn(db, { siteId: site.id, materialId, before: startedAt, exceptId }));
    const isUncalibrated =
      label.kind === 'adulticide' &&
      equipmentId !== null &&
      !(await calibrationOn(db, { equipmentId, materialId, day }));
    cautions.push(
      rateVerdict === 'within' ? null : rateReason,
      ...weatherWarnings({ ...label, name }, application),
      retreatmentWarning({ ...label, name }, last ? daysBetween(last, day) : null),
      isUncalibrated ? 'The equipment had no valid calibration.' : null,
    );
  }
  return unique(cautions.filter((caution) => caution !== null));
}
