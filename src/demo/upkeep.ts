import { calibrationInput } from '../contract/calibrations';
import { maintenanceInput } from '../contract/maintenance';
import { addCalibration } from '../server/features/upkeep/calibrations';
import { saveJob } from '../server/features/upkeep/maintenance';
import type { Stage } from './stage';

/** Days since each was last serviced and calibrated, and miles since: one of every status. */
const TRUCKS = [
  { number: 1, odometer: 61_200, serviced: 55, milesSince: 4700, calibrated: 345 },
  { number: 2, odometer: 48_950, serviced: 70, milesSince: 1800, calibrated: 120 },
  { number: 3, odometer: 12_480, serviced: 190, milesSince: 900, calibrated: 380 },
];
const SEASONS = [5, 4, 3, 2, 1, 0];

/** Each job that is recorded as done schedules its own next turn. */
export async function addUpkeep({ as, day, idOf, user, random }: Stage): Promise<void> {
  async function done(daysAgo: number, type: string, subType: string | null, more: object) {
    const job = maintenanceInput.parse({
      maintenanceTypeId: await idOf('maintenanceTypes', type),
      maintenanceSubTypeId: subType && (await idOf('maintenanceSubTypes', subType)),
      doneOn: day(daysAgo),
      doneBy: 'Sabal City Motors',
      ...more,
    });
    await saveJob(as('supervisor', daysAgo, '14:00'), job);
  }
  async function calibrate(
    equipment: string,
    material: string,
    last: number,
    unit: string,
    measure: () => object,
  ) {
    const same = {
      equipmentId: await idOf('equipment', equipment),
      materialId: await idOf('materials', material),
      flowUnitId: await idOf('units', unit),
      technicianId: user('technician').id,
    };
    for (const daysAgo of SEASONS.map((years) => last + 360 * years).filter(
      (days) => days < 2200,
    )) {
      const dates = { calibratedOn: day(daysAgo), validUntil: day(daysAgo - 365) };
      const input = calibrationInput.parse({ ...same, ...dates, ...measure() });
      await addCalibration(as('technician', daysAgo), input);
    }
  }
  const near = (least: number, most: number) => Math.round(10 * random.between(least, most)) / 10;

  for (const { number, odometer, serviced, milesSince, calibrated } of TRUCKS) {
    const vehicleId = await idOf('vehicles', `Truck ${number}`);
    for (const turnsAgo of SEASONS) {
      const odometerMiles = odometer - milesSince - turnsAgo * Math.round(odometer / 14);
      const job = { vehicleId, odometerMiles, costCents: 8450 - 150 * turnsAgo };
      await done(serviced + 175 * turnsAgo, 'Service', 'Oil change', job);
    }
    await done(90 * number, 'Inspection', 'Safety inspection', { vehicleId, costCents: 3500 });
    const sprayer = `ULV sprayer ${number}`;
    await done(20 * number, 'Service', 'Flush and clean nozzles', {
      equipmentId: await idOf('equipment', sprayer),
      hours: 400 * (4 - number) - 12 * number,
      doneBy: 'Mateo Quiñones',
    });
    await calibrate(sprayer, 'Duskguard ULV', calibrated, 'Fluid ounce', () => ({
      flowPerMinute: near(4.4, 4.7),
      dropletMicrons: near(14, 18),
    }));
  }
  await calibrate('Aerial spreader', 'Marshlark G', 200, 'Pound', () => ({
    flowPerMinute: near(126, 132),
  }));
  await done(33, 'Repair', null, {
    vehicleId: await idOf('vehicles', 'Marsh buggy'),
    costCents: 61_275,
    notes: 'Replaced the left drive chain and two axle seals.',
  });
}
