import type { Page } from '../../src/contract/core/list';
import type { SiteRecordRow } from '../../src/contract/site-records';
import { type Random, seeded } from '../../src/demo/random';
import { PASSWORD } from '../../src/demo/staff';
import { type Console, openConsole } from './console';

/** Each role's access group in the demo, and how many people have it. */
const ROLES = {
  technician: [6, 60],
  dispatcher: [5, 10],
  supervisor: [3, 12],
  planner: [4, 8],
  lab: [7, 6],
  administrator: [2, 4],
} as const;
export type Role = keyof typeof ROLES;

const LAYERS = [
  'basemap',
  'streets',
  'zones',
  'blocks',
  'routes',
  'site-lines',
  'overlays',
  'no-spray-entries',
  'treatment-plans',
  'service-requests',
  'sites',
];

/** The demo's granular larvicide in pounds, and where it is kept. */
export const STORES = { materialId: 1, itemId: 1, unitId: 2, yardId: 1 };
const TRUCKS = 20;

export interface Person extends Console {
  id: number;
  role: Role;
  random: Random;
  /** Sites from all over the district. */
  sites: SiteRecordRow[];
  /** The stock place of the truck that they drive. */
  placeId: number;
}

async function addTrucks(admin: Console) {
  const { itemId, yardId } = STORES;
  const receipt = { itemId, lot: 'LOAD', quantity: 50_000, costCents: 15_000_000 };
  await admin.ask('POST', '/stock-receipts', { ...receipt, toPlaceId: yardId });
  const trucks = [];
  for (let number = 10; number < 10 + TRUCKS; number++) {
    const name = `Truck ${number}`;
    const { id } = await admin.ask('POST', '/vehicles', {
      name,
      kind: 'truck',
      code: `T${number}`,
    });
    const places = await admin.ask<{ id: number; name: string }[]>('GET', '/stock-places');
    const placeId = places.find((place) => place.name === name)?.id ?? 0;
    const load = { itemId, quantity: 2000, fromPlaceId: yardId, toPlaceId: placeId };
    await admin.ask('POST', '/stock-movements', { kind: 'transfer', ...load });
    trucks.push({ id, placeId });
  }
  return trucks;
}

async function someSites(admin: Console): Promise<SiteRecordRow[]> {
  const sites = [];
  for (let page = 1; page < 500; page += 25) {
    const path = `/sites?active=true&kind=point&isObstruction=false&sort=id&page=${page}`;
    sites.push(...(await admin.ask<Page<SiteRecordRow>>('GET', path)).items);
  }
  return sites;
}

/** Shares the zones out, so that technicians have sites due as the demo's own one has. */
async function assignZones(admin: Console, technicians: Person[]): Promise<void> {
  const { items } = await admin.ask<Page<{ id: number }>>('GET', '/zones');
  for (const [index, { id }] of items.entries()) {
    const zone = await admin.ask<object>('GET', `/zones/${id}`);
    const technicianId = technicians[index % technicians.length]?.id;
    await admin.ask('PUT', `/zones/${id}`, { ...zone, technicianId });
  }
}

/** A hundred accounts, each signed in with the map loaded and the change feed open. */
export async function hireStaff(url: string) {
  const admin = await openConsole(url, 'admin');
  const [trucks, sites, staff] = [await addTrucks(admin), await someSites(admin), [] as Person[]];
  for (const [role, [accessGroupId, count]] of Object.entries(ROLES))
    for (let number = 1; number <= count; number++) {
      const [username, random] = [`${role}${number}`, seeded(staff.length + 1)];
      const truck = random.pick(trucks);
      const { id } = await admin.ask('POST', '/users', {
        ...{ username, firstName: role, lastName: String(number), password: PASSWORD },
        ...{ licenceNumber: `PH-${number}`, licenceExpiresOn: '2099-01-01' },
        accessGroupId,
        vehicleIds: [truck.id],
      });
      const own = await openConsole(url, username);
      if (role === 'technician')
        await own.ask('POST', '/activities', { actionTypeId: 2, vehicleId: truck.id });
      staff.push({ ...own, id, role: role as Role, random, sites, placeId: truck.placeId });
    }
  await assignZones(
    admin,
    staff.filter(({ role }) => role === 'technician'),
  );
  for (const person of staff) await Promise.all(layersOf(person).map((name) => person.layer(name)));
  const feeds = await Promise.all(staff.map((person) => person.follow()));
  return { staff, admin, leave: () => feeds.filter((close) => !close()).length };
}

export const layersOf = ({ role }: Person) =>
  LAYERS.filter((name) => name !== 'zones' || role !== 'lab');
