import { sql } from 'kysely';
import type { Assignment } from '../../../contract/maintenance';
import type { Db } from '../../db/tables';

export async function readAssignments(db: Db, today: string): Promise<Assignment[]> {
  const vehicles = await db
    .selectFrom('vehicles')
    .selectAll()
    .where('active', '=', true)
    .orderBy('sortKey')
    .execute();
  const equipment = await db
    .selectFrom('equipment')
    .selectAll()
    .where('active', '=', true)
    .orderBy('sortKey')
    .execute();
  const people = await db.selectFrom('users').select(['id', 'name']).orderBy('sortKey').execute();
  const drivers = await db.selectFrom('userVehicles').selectAll().execute();
  const mountings = await db
    .selectFrom('vehicleEquipment')
    .select(['vehicleId', 'equipmentId'])
    .where('active', '=', true)
    .where('mountedOn', '<=', today)
    .where(sql<boolean>`coalesce(removed_on > ${today}, true)`)
    .execute();
  const isMounted = (vehicleId: number, equipmentId: number) =>
    mountings.some((one) => one.vehicleId === vehicleId && one.equipmentId === equipmentId);
  return [
    ...vehicles.map((vehicle) => ({
      ...vehicle,
      vehicleId: vehicle.id,
      equipmentId: null,
      people: people.filter(({ id }) =>
        drivers.some(({ userId, vehicleId }) => userId === id && vehicleId === vehicle.id),
      ),
      mountedWith: equipment.filter(({ id }) => isMounted(vehicle.id, id)),
    })),
    ...equipment.map((piece) => ({
      ...piece,
      vehicleId: null,
      equipmentId: piece.id,
      odometerMiles: null,
      people: people.filter(({ id }) => id === piece.assignedUserId),
      mountedWith: vehicles.filter(({ id }) => isMounted(id, piece.id)),
    })),
  ];
}
