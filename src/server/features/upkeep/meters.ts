import type { Machine, MeterInput } from '../../../contract/maintenance';
import { MASTERS } from '../../../contract/masters';
import { formatHours, formatMiles } from '../../../domain/rules/upkeep';
import { lockSection } from '../../db/dialect';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { updateRecord } from '../masters/operations';
import { checkPicked } from '../../records/options';
import { readRecord } from '../masters/queries';

/** The vehicle or piece of equipment with its meters, held against other writers. */
export async function claimMachine({ trx }: Write, given: Machine, before?: Machine) {
  const { vehicleId, equipmentId } = given;
  const id = vehicleId ?? equipmentId;
  if (id === null || (vehicleId !== null && equipmentId !== null))
    throw invalidField('vehicleId', 'Please select either a vehicle or a piece of equipment');
  const kind = vehicleId ? 'vehicle' : 'equipment';
  const master = vehicleId ? MASTERS.vehicles : MASTERS.equipment;
  await lockSection(trx, master.key);
  await checkPicked(trx, master.key, `${kind}Id`, [id], [before?.[`${kind}Id`]]);
  const record = await readRecord(trx, master, id);
  const odometerMiles = (record.odometerMiles ?? null) as number | null;
  return { kind, master, record, odometerMiles, hours: record.hours as number | null } as const;
}

export type HeldMachine = Awaited<ReturnType<typeof claimMachine>>;
type Readings = Pick<MeterInput, 'odometerMiles' | 'hours'>;

export function checkHasOdometer({ kind }: HeldMachine, miles: Record<string, number | null>) {
  const field = Object.keys(miles).find((key) => miles[key] !== null);
  if (field && kind === 'equipment') throw invalidField(field, 'Equipment has no odometer');
}

/** Moves the meters on to whichever readings are higher. The record's history keeps each one. */
export async function advanceMeters(write: Write, machine: HeldMachine, readings: Readings) {
  const higher = (['odometerMiles', 'hours'] as const).flatMap((meter) => {
    const reading = readings[meter];
    return reading !== null && reading > (machine[meter] ?? -1) ? [[meter, reading] as const] : [];
  });
  const { id, version } = machine.record;
  if (higher.length > 0)
    await updateRecord(write, machine.master, id, { version, ...Object.fromEntries(higher) });
}

export async function recordMeters(write: Write, input: MeterInput): Promise<void> {
  const machine = await claimMachine(write, input);
  checkHasOdometer(machine, { odometerMiles: input.odometerMiles });
  if (input.odometerMiles === null && input.hours === null)
    throw invalidField('hours', 'Please enter a reading');
  for (const [meter, format] of [
    ['odometerMiles', formatMiles],
    ['hours', formatHours],
  ] as const) {
    const last = machine[meter] ?? 0;
    if ((input[meter] ?? last) < last)
      throw invalidField(
        meter,
        `The last reading was ${format(last)}. If that was wrong, correct it on the page of ${machine.record.name}`,
      );
  }
  await advanceMeters(write, machine, input);
}
