import { updateUser } from '../server/features/users/operations';
import { asPoint } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';

const VEHICLES = [
  ['Truck 1', 'truck', 'Halden', 'Ranchhand', 61_200],
  ['Truck 2', 'truck', 'Halden', 'Ranchhand', 48_950],
  ['Truck 3', 'truck', 'Corvell', 'Trailmaster', 12_480],
  ['Marsh buggy', 'atv', 'Mudlark', '8×8', 2310],
  ['Airboat', 'boat', 'Gladesman', '16 ft', null],
] as const;

async function addStores({ add, user }: Stage): Promise<number> {
  const [longitude, latitude] = asPoint([-520, 360]).coordinates;
  const warehouseId = await add('warehouses', {
    name: 'District yard',
    code: 'YARD',
    managerId: user('supervisor').id,
    address: '1200 Depot Rd, Sabal City',
    latitude,
    longitude,
    phone: '2395550100',
  });
  await add('lockers', {
    name: 'Locker A',
    code: 'A',
    warehouseId,
    assignedUserId: user('technician').id,
  });
  await add('lockers', {
    name: 'Hangar cage',
    code: 'H',
    warehouseId,
    assignedUserId: user('planner').id,
  });
  return warehouseId;
}

/** The yard, its vehicles, and the sprayers on them. Every maker is fictional. */
export async function addFleet(stage: Stage): Promise<void> {
  const { add, as, day, idOf, user } = stage;
  const warehouseId = await addStores(stage);
  for (const [index, [name, kind, maker, model, odometerMiles]] of VEHICLES.entries()) {
    const number = index + 1;
    const vehicleId = await add('vehicles', {
      name,
      kind,
      maker,
      model,
      odometerMiles,
      warehouseId,
      code: `V${number}`,
      plate: `SP ${7040 + number}`,
    });
    if (kind !== 'truck') continue;
    const equipmentId = await add('equipment', {
      name: `ULV sprayer ${number}`,
      kind: 'ulv',
      code: `U${number}`,
      maker: 'Nightjar',
      model: 'NJ-18',
      hours: 400 * (4 - number),
      capacityGallons: 15,
      swathFeet: 300,
    });
    await add('vehicleEquipment', { vehicleId, equipmentId, mountedOn: day(FOUNDED_DAYS_AGO) });
  }
  const technician = user('technician');
  await add('equipment', {
    name: 'Backpack blower',
    kind: 'backpack',
    code: 'B1',
    maker: 'Nightjar',
    assignedUserId: technician.id,
    capacityPounds: 25,
  });
  await add('equipment', {
    name: 'Aerial spreader',
    kind: 'granular',
    code: 'S1',
    maker: 'Windrow',
    model: 'G-800',
    capacityPounds: 800,
    swathFeet: 80,
  });
  await updateUser(as('administrator', FOUNDED_DAYS_AGO), technician.id, {
    version: 1,
    vehicleIds: [await idOf('vehicles', 'Truck 2'), await idOf('vehicles', 'Marsh buggy')],
  });
}
