import { propertyAccessApi } from '../../../contract/inspection-plans';
import { ENTRY_LABELS, wasInspected, whyNotWorkPlan } from '../../../domain/rules/inspection-plans';
import { pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import { storing } from '../operations/details';
import type { KindFor } from '../operations/kind';
import { holdInspectionPlan, setInspectionStatus } from './operations';
import { readInspectionParcel } from './queries';

const FOUND = ['reason', 'foundBreeding', 'returnOn'] as const;

export const propertyAccess: KindFor<typeof propertyAccessApi> = {
  kind: 'propertyAccess',
  input: propertyAccessApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('propertyAccesses')
      .selectAll()
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  async prepare(write, input, { day }, before) {
    const { inspectionParcelId, entry, reason, foundBreeding, returnOn } = input;
    if (before && inspectionParcelId !== before.inspectionParcelId)
      throw invalidField('inspectionParcelId', 'A visit cannot move to another parcel');
    const parcel = await readInspectionParcel(write.trx, inspectionParcelId);
    const plan = await holdInspectionPlan(write, parcel.planId);
    if (!before) enforce(whyNotWorkPlan(plan));
    if (!wasInspected(entry) && entry !== 'nobodyHome' && !reason)
      throw invalidField('reason', 'Please say why');
    if (foundBreeding && !wasInspected(entry))
      throw invalidField('foundBreeding', 'Nothing can be found on a property that was not seen');
    if (returnOn && returnOn < day)
      throw invalidField('returnOn', 'This may not be before the visit');
    if (plan.status === 'planned') await setInspectionStatus(write, plan, 'underWay');
    const columns = { inspectionParcelId, entry, ...pickFields(input, FOUND) };
    return {
      place: parcel.name,
      summary: `${parcel.name}: ${ENTRY_LABELS[entry]}${foundBreeding ? ', breeding found' : ''}`,
      store: storing(write.trx, 'propertyAccesses', columns),
    };
  },
  snapshot: (visit) => ({ outcome: ENTRY_LABELS[visit.entry], ...pickFields(visit, FOUND) }),
};
