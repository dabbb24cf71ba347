import type { DeadBird } from '../../../contract/dead-birds';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { readFindings, selectSamples, withPosition } from '../samples/queries';

export function selectDeadBirds(db: Db) {
  return selectSamples(db)
    .innerJoin('deadBirds', 'deadBirds.sampleId', 'samples.id')
    .selectAll('deadBirds')
    .select(nameIn('surroundings', 'surroundingId').as('surrounding'));
}

export async function readDeadBird(db: Db, id: number): Promise<DeadBird> {
  const stored = await selectDeadBirds(db).where('samples.id', '=', id).executeTakeFirst();
  return { ...withPosition(found(stored, 'dead bird', id)), ...(await readFindings(db, id)) };
}
