import {
  drawForTreatment,
  readDraws,
  reverseDraws,
} from '../../src/server/features/stock/treatment-use';
import { findActiveUser } from '../../src/server/features/users/queries';
import { runWrite } from '../../src/server/records/write';
import { UNITS } from './stock';

/** Calls the ledger as a treatment does, inside a transaction of its own. */
export function treatments({ services }, { material, truck }) {
  const write = async (work) => {
    const actor = await findActiveUser(services.database.read, 1);
    return runWrite(services.database, { actor, now: services.now() }, work);
  };
  const source = (id) => ({ entity: 'plan', id });
  const useOf = (id, quantity, more = {}) => ({
    source: source(id),
    reference: `Treatment ${id}`,
    placeId: truck,
    usedAt: services.now(),
    materialId: material.id,
    unitId: UNITS.fluidOunce,
    quantity,
    ...more,
  });
  return {
    write,
    useOf,
    spray: (...given) => write((w) => drawForTreatment(w, useOf(...given))),
    undo: (id) => write((w) => reverseDraws(w, source(id), 'Corrected')),
    drawn: (id) => readDraws(services.database.read, source(id)),
  };
}
