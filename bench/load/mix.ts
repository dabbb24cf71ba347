import { at, sum } from '../../src/domain/arrays';
import { layersOf, type Person, type Role, STORES } from './staff';

/** The calls that the screens make, with their own queries. */

const FIELD: Role[] = ['technician'];
const DESK: Role[] = ['dispatcher', 'supervisor'];
const CHIEFS: Role[] = ['supervisor', 'administrator'];
const OFFICE: Role[] = [...CHIEFS, 'planner'];
const SCIENCE: Role[] = [...OFFICE, 'lab'];
const INDOORS: Role[] = [...SCIENCE, 'dispatcher'];
const ALL: Role[] = [...INDOORS, ...FIELD];

const REQUESTS = 99_000;
const STREETS = ['palmetto', 'magnolia', 'banyan', 'camphor', 'cypress', 'heron', 'sabal'];

const site = ({ random, sites }: Person) => random.pick(sites);
const number = ({ random }: Person, most: number) => Math.ceil(random.between(0, most));
const word = (person: Person) => at(site(person).name.split(' '), 0).toLowerCase();
const street = ({ random }: Person) => random.pick(STREETS);
const address = (person: Person) => `${100 + number(person, 1900)} ${street(person)}`;
const request = (person: Person) => number(person, REQUESTS);
function place(person: Person) {
  const [longitude, latitude] = site(person).box;
  return { longitude, latitude };
}
function here(person: Person): string {
  const { longitude, latitude } = place(person);
  return `longitude=${longitude}&latitude=${latitude}`;
}
function view(person: Person): string {
  const { longitude, latitude } = place(person);
  return [longitude - 0.008, latitude - 0.005, longitude + 0.008, latitude + 0.005].join();
}
const phone = (person: Person) => `239555${1000 + number(person, 8999)}`;

const SITES = '/sites?active=true&kind=point&isObstruction=false&sort=name&order=asc';
const CALLS = '/service-requests?sort=receivedAt&order=desc';
const TRAPS = '/trap-collections';
const OPTIONS = ['users', 'site-types', 'species', 'request-types', 'vehicles', 'action-types'];

/** A weight among the calls that a role makes, who makes it, and its path or how to make it. */
type Call = [number, Role[], string | ((person: Person) => string | Promise<unknown>)];

// prettier-ignore
const MIX: Record<string, Record<string, Call>> = {
  Today: {
    session: [10, ALL, '/sessions/current'],
    activity: [15, ALL, '/activities/current'],
    alerts: [25, ALL, '/alerts'],
    inbox: [15, ALL, '/inbox'],
    desk: [15, ALL, '/service-requests/desk'],
    'due sites': [20, ALL, '/today/due-sites?most=8'],
    workflows: [10, ALL, ({ id }) => `/workflows?statuses=overdue,underWay&userIds=${id}&pageSize=6`],
    'rejected activities': [10, ALL, ({ id }) => `/activities?userIds=${id}&statuses=rejected`],
    fish: [10, ALL, ({ id }) => `/fish-requests?isDue=true&userIds=${id}&order=asc&pageSize=6`],
    'inspection plans': [10, [...FIELD, ...OFFICE, 'dispatcher'], ({ id }) => `/inspection-plans?memberIds=${id}&statuses=planned,underWay`],
    'traps out': [10, [...FIELD, ...CHIEFS, 'lab'], `${TRAPS}?statuses=uncollected&sort=placedOn&order=asc&pageSize=6`],
    'traps to count': [10, [...CHIEFS, 'lab'], `${TRAPS}?statuses=awaiting&order=asc&pageSize=6`],
    'high counts': [10, SCIENCE, `${TRAPS}?aboveThreshold=true&pastDays=7&sort=perTrapNight&pageSize=6`],
    pools: [10, [...CHIEFS, 'lab'], '/pools?statuses=unsent,pending&order=asc&pageSize=6'],
    positives: [10, SCIENCE, '/positive-responses?statuses=open&pageSize=6'],
    approvals: [10, CHIEFS, '/approvals'],
    rain: [10, CHIEFS, '/rainy-zones'],
    'overdue sites': [10, CHIEFS, '/today/overdue-sites'],
    residuals: [10, CHIEFS, '/today/ending-residuals'],
  },
  Lists: {
    sites: [15, ALL, SITES],
    requests: [25, INDOORS, CALLS],
    'own requests': [15, FIELD, ({ id }) => `${CALLS}&assigneeIds=${id}`],
    treatments: [10, ALL, '/treatments?sort=startedAt&order=desc'],
    activities: [10, ALL, '/activities?sort=startedAt&order=desc'],
    stock: [10, [...FIELD, ...OFFICE], '/stock-levels?active=true&sort=item&order=asc'],
    collections: [15, SCIENCE, `${TRAPS}?sort=id&order=desc`],
    plans: [15, OFFICE, '/treatment-plans?sort=id&order=desc'],
    lookups: [10, ALL, '/lookups'],
    choices: [40, ALL, ({ random }) => `/${random.pick(OPTIONS)}/options`],
  },
  Searches: {
    'sites by name': [15, ALL, (person) => `${SITES}&search=${word(person)}+${number(person, 999)}`],
    'site by id': [15, ALL, (person) => `/sites/matches?siteIds=${site(person).id}`],
    'requests by address': [15, DESK, (person) => `${CALLS}&search=${address(person)}`],
    addresses: [25, ALL, (person) => `/addresses?search=${address(person)}`],
    everything: [10, ALL, (person) => `/search?search=${word(person)}`],
    nearby: [25, ALL, (person) => `/nearby-sites?radiusMetres=400&kinds=point&pageSize=150&${here(person)}`],
    'earlier calls': [20, DESK, (person) => `/service-requests/surroundings?phone=${phone(person)}&address=${address(person)}&${here(person)}`],
  },
  Details: {
    site: [40, ALL, (person) => `/sites/${site(person).id}`],
    'site state': [40, ALL, (person) => `/sites/${site(person).id}/field-state`],
    'site history': [15, ALL, (person) => `/sites/${site(person).id}/history`],
    'site work': [15, ALL, (person) => `/operations?siteId=${site(person).id}&pageSize=8`],
    'site contacts': [15, ALL, (person) => `/sites/${site(person).id}/contacts`],
    request: [30, ALL, (person) => `/service-requests/${request(person)}`],
    'request work': [15, ALL, (person) => `/operations?serviceRequestId=${request(person)}&pageSize=8`],
    'request documents': [15, ALL, (person) => `/service-requests/${request(person)}/documents`],
    plan: [15, OFFICE, (person) => `/treatment-plans/${number(person, 30)}`],
    'treatment form': [15, FIELD, '/treatments/choices'],
  },
  Map: {
    'changes to a layer': [80, ALL, (person) => person.layer(person.random.pick(layersOf(person)))],
    'a whole layer': [5, ALL, (person) => {
      const name = person.random.pick(layersOf(person));
      person.forgetLayer(name);
      return person.layer(name);
    }],
    'parcels in view': [20, ALL, (person) => `/layers/parcels?box=${view(person)}`],
    'parcel by a click': [10, ALL, (person) => `/parcels/at?${here(person)}`],
    'trap counts': [10, SCIENCE, '/layers/trap-counts'],
  },
  Positions: {
    share: [120, FIELD, (person) => person.ask('PUT', '/users/me/position', place(person))],
    everyone: [60, DESK, '/positions'],
  },
  Dashboards: {
    dashboard: [8, INDOORS, '/dashboard'],
    'analysis by week': [5, SCIENCE, '/surveillance-analysis'],
    'analysis by species': [1, SCIENCE, '/surveillance-analysis?by=species'],
    'board report': [1, CHIEFS, '/reports/board'],
  },
  Writes: {
    inspection: [25, FIELD, (person) => person.ask('POST', '/larval-inspections', { siteId: site(person).id, condition: 'dry' })],
    treatment: [15, FIELD, (person) => person.ask('POST', '/treatments', {
      ...{ siteId: site(person).id, method: 'backpack', acres: 0.5, justification: '12 a dip' },
      products: [{ materialId: STORES.materialId, unitId: STORES.unitId, quantity: 4 }],
    })],
    site: [3, [...FIELD, ...OFFICE], (person) => person.ask('POST', '/sites', {
      ...{ name: `Ditch ${number(person, 1e6)}`, siteTypeId: 1 },
      geometry: { type: 'Point', coordinates: Object.values(place(person)).map((degrees) => degrees + person.random.between(0, 1e-4)) },
    })],
    request: [25, DESK, (person) => person.ask('POST', '/service-requests', {
      ...{ typeIds: [1], answers: { bitingTime: ['Dusk'] }, address: address(person), ...place(person) },
      ...{ callerName: 'Ada Brook', callerPhone: phone(person), callerEmail: 'ada@mail.example' },
    })],
    transfer: [5, CHIEFS, (person) => person.ask('POST', '/stock-movements', {
      ...{ kind: 'transfer', itemId: STORES.itemId, quantity: 1 },
      ...{ fromPlaceId: STORES.yardId, toPlaceId: person.placeId },
    })],
  },
};

const EVERY_CALL = Object.entries(MIX).flatMap(([group, calls]) =>
  Object.entries(calls).map(([name, [weight, roles, how]]) => ({
    group,
    name,
    weight,
    roles,
    how,
  })),
);

/** Draws the next thing that a person does. */
export function nextCall(person: Person) {
  const own = EVERY_CALL.filter(({ roles }) => roles.includes(person.role));
  let left = person.random.between(0, sum(own.map(({ weight }) => weight)));
  const { group, name, how } = own.find(({ weight }) => (left -= weight) <= 0) ?? at(own, 0);
  return {
    group,
    name,
    make: () => {
      const step = typeof how === 'string' ? how : how(person);
      return typeof step === 'string' ? person.look(step) : step;
    },
  };
}
