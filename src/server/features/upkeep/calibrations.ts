import {
  type Calibration,
  type CalibrationInput,
  calibrationInput,
} from '../../../contract/calibrations';
import type { Changes } from '../../../contract/core/changes';
import { lockRows } from '../../db/dialect';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import { keepUpload } from '../../records/uploads';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { checkNotAhead } from '../settings/not-ahead';
import { readCalibration } from './queries';

const PICKED = [
  ['equipmentId', 'equipment'],
  ['materialId', 'materials'],
  ['flowUnitId', 'units'],
  ['technicianId', 'users'],
] as const;

const snapshot = (record: Calibration) => ({
  ...pickFields(record, ['name', 'material', 'calibratedOn', 'validUntil', 'flowPerMinute']),
  ...pickFields(record, ['flowUnit', 'dropletMicrons', 'technician', 'certificate', 'notes']),
});

async function check(write: Write, input: CalibrationInput, before?: Calibration): Promise<void> {
  const { trx, now } = write;
  for (const [field, list] of PICKED)
    await checkPicked(trx, list, field, [input[field]], [before?.[field]]);
  await checkNotAhead({ trx, now }, 'calibratedOn', input.calibratedOn);
  if (input.validUntil < input.calibratedOn)
    throw invalidField('validUntil', 'This may not be before the day of calibration');
  if (input.flowPerMinute === null && input.dropletMicrons === null)
    throw invalidField(
      'flowPerMinute',
      'Please enter the flow or the droplet size that was measured',
    );
  if (input.flowPerMinute !== null && input.flowUnitId === null)
    throw invalidField('flowUnitId', 'Please select the unit of the flow');
  if (input.certificateId && input.certificateId !== before?.certificateId)
    await keepUpload(write, input.certificateId);
}

const audited = ({ now }: Write) =>
  auditor('calibration', (db, id) => readCalibration(db, id, now), snapshot);

export async function addCalibration(write: Write, input: CalibrationInput): Promise<Calibration> {
  await check(write, input);
  const added = write.trx.insertInto('calibrations').values(input).returning('id');
  return audited(write)(write, 'created', (await added.executeTakeFirstOrThrow()).id);
}

async function claim({ trx, now }: Write, id: number, version: number): Promise<Calibration> {
  await lockRows(trx, 'calibrations', [id]);
  const record = await readCalibration(trx, id, now);
  await checkVersion(trx, 'calibration', record, version);
  return record;
}

export async function updateCalibration(
  write: Write,
  id: number,
  changes: Changes<CalibrationInput>,
): Promise<Calibration> {
  const before = await claim(write, id, changes.version);
  const input = calibrationInput.parse({ ...before, ...changes });
  await check(write, input, before);
  const columns = { ...input, version: before.version + 1 };
  await write.trx.updateTable('calibrations').set(columns).where('id', '=', id).execute();
  return audited(write)(write, 'edited', before);
}

export async function deleteCalibration(write: Write, id: number, version: number): Promise<void> {
  const before = snapshot(await claim(write, id, version));
  await write.trx.deleteFrom('calibrations').where('id', '=', id).execute();
  await audit(write, { entity: 'calibration', id, action: 'deleted', before });
}
