import { fishRequestInput } from '../contract/fish';
import { tireInput } from '../contract/tires';
import { at } from '../domain/arrays';
import { addFishRequest, cancelFishRequest } from '../server/features/fish/operations';
import { followUpFish, stockFish } from '../server/features/fish/stocking';
import { addCollection } from '../server/features/tires/operations';
import type { Stage } from './stage';

const sitesOfSubType = async ({ as, idOf }: Stage, subType: string) =>
  as('technician', 0)
    .trx.selectFrom('sites')
    .select('id')
    .where('siteSubTypeId', '=', await idOf('siteSubTypes', subType))
    .where('active', '=', true)
    .orderBy('id')
    .limit(12)
    .execute();

const FISH_DAYS_AGO = [210, 160, 118, 75, 52, 36, 21, 12, 6, 3, 1];
const RESIDENTS = [
  { requester: 'Hollis Brandt', address: '418 Egret Court', phone: '(239) 555-0181' },
  { requester: 'Nuria Castell', address: '77 Cypress Knee Road', phone: '(239) 555-0182' },
  { requester: 'Omar Faulk', address: '1205 Sandhill Drive', phone: '(239) 555-0183' },
];

/** Requests at every stage, for neglected pools and for residents' garden ponds. */
export async function addFish(stage: Stage): Promise<void> {
  const { as, add, day, user } = stage;
  const counted = { location: 'District yard', gallons: 1200, countedOn: day(40) };
  const tanks = [
    await add('fishTanks', { ...counted, name: 'Tank A', fishCounted: 4200 }, 40),
    await add('fishTanks', { ...counted, name: 'Tank B', fishCounted: 2600 }, 40),
  ];
  const pools = await sitesOfSubType(stage, 'Swimming pool');
  for (const [index, daysAgo] of FISH_DAYS_AGO.entries()) {
    const resident = index % 3 === 2 && at(RESIDENTS, (index - 2) / 3);
    const input = fishRequestInput.parse(
      resident
        ? { ...resident, handover: 'pickUp', fishWanted: 12, notes: 'For a garden pond.' }
        : { siteId: at(pools, index).id, fishWanted: 50, userId: user('technician').id },
    );
    const { id, version } = await addFishRequest(as('dispatcher', daysAgo), input);
    if (daysAgo < 5) continue;
    if (daysAgo === 75) {
      const reason = 'The pool overflows into the canal, so it is not closed water.';
      await cancelFishRequest(as('technician', daysAgo - 2), id, { version, reason });
      continue;
    }
    const stocked = await stockFish(as('lab', daysAgo - 2), id, {
      version,
      stockedOn: null,
      fishTankId: at(tanks, index % 2),
      fishStocked: resident ? 12 : 50,
      isClosedWater: true,
      followUpDueOn: day(daysAgo - 32),
    });
    if (daysAgo > 40)
      await followUpFish(as('technician', daysAgo - 33), id, {
        version: stocked.version,
        followedUpOn: null,
        outcome: index === 1 ? 'few' : 'thriving',
        closingNotes: '',
        restock: false,
      });
  }
}

const TIRE_DAYS_AGO = [400, 310, 240, 170, 120, 64, 33, 14, 4];

/** Tires dumped in swales, and a garage that pays to have its own taken away. */
export async function addTires(stage: Stage): Promise<void> {
  const { as, add, day, random } = stage;
  const tireHaulerId = await add('tireHaulers', {
    name: 'Retread Hauling',
    permitNumber: 'WT-DEMO-0412',
    permitExpiresOn: day(-200),
  });
  const generator = 'Crossroads Garage';
  const customerId = await add('customers', { name: generator, code: 'C201', termsDays: 15 });
  const piles = await sitesOfSubType(stage, 'Swale');
  const some = (least: number, most: number) => Math.round(random.between(least, most));
  for (const [index, daysAgo] of TIRE_DAYS_AGO.entries()) {
    const [passengerTires, truckTires] = [some(12, 90), some(0, 9)];
    const feeCents = 200 * passengerTires + 800 * truckTires;
    const input = tireInput.parse({
      ...(daysAgo < 40 && index % 2 === 0
        ? { generator, customerId, feeCents }
        : { siteId: at(piles, index).id }),
      collectedOn: day(daysAgo),
      passengerTires,
      truckTires,
      oversizeTires: index % 4 === 1 ? 2 : 0,
      tiresOnRims: some(0, 10),
      larvae: random.chance(0.6) ? 'found' : 'none',
      tireHaulerId,
      destination: 'County recycling yard',
      manifestNumber: `M-${7100 + 13 * index}`,
    });
    await addCollection(as('technician', daysAgo), input);
  }
}
