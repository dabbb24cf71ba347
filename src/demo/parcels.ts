import { inspectionPlanInput, propertyAccessApi } from '../contract/inspection-plans';
import { at } from '../domain/arrays';
import { between } from '../domain/geometry/rings';
import { addMinutes } from '../domain/time';
import { createInspectionPlan } from '../server/features/inspection-plans/operations';
import { propertyAccess } from '../server/features/inspection-plans/property-access';
import { openOperation } from '../server/features/operations/operations';
import { parcelColumns } from '../server/features/parcels/columns';
import { addParcels, beginRoll, publishRoll } from '../server/features/parcels/operations';
import type { NewParcel } from '../server/features/parcels/tables';
import { FIRST_NAMES, LAST_NAMES } from './names';
import { asArea, gap, type Spot } from './shapes';
import type { Stage } from './stage';
import { TOWNS } from './towns';
import { shiftOf } from './working-days';

interface Town {
  name: string;
  streets: { name: string; path: Spot[] }[];
}

/** The share of the ground between two streets that the streets themselves take. */
const VERGE = 0.06;

/** A way to name any spot of a town by its place among the avenues and streets. */
function gridOf({ streets: all }: Town) {
  const [avenues, streets] = ['Ave', 'St'].map((kind) =>
    all.filter(({ name }) => name.endsWith(kind)),
  ) as [Town['streets'], Town['streets']];
  const [first, last] = [at(streets, 0).path, at(streets, streets.length - 1).path];
  const [columns, rows] = [avenues.length - 1, streets.length - 1];
  const along = (path: Spot[], x: number) => between(at(path, 0), at(path, 1), x / columns);
  const spot = (x: number, y: number) => between(along(first, x), along(last, x), y / rows);
  const rectangle = (x: number, y: number, w: number, h: number) =>
    asArea([spot(x, y), spot(x + w, y), spot(x + w, y + h), spot(x, y + h)]);
  return { streets, columns, rows, spot, rectangle };
}

/** Lots face the streets, back to back. */
function lotsOf({ random }: Stage, town: Town, book: number, lotsASide: number): NewParcel[] {
  const { streets, columns, rows, spot, rectangle } = gridOf(town);
  const [width, depth] = [(1 - 2 * VERGE) / lotsASide, 0.5 - VERGE];
  const pad = (value: number, digits: number) => String(value).padStart(digits, '0');
  return Array.from({ length: columns * rows * 2 * lotsASide }, (_, index) => {
    const [cell, lot] = [Math.floor(index / (2 * lotsASide)), index % (2 * lotsASide)];
    const [side, row] = [lot % 2, Math.floor(cell / columns)];
    const x = (cell % columns) + VERGE + Math.floor(lot / 2) * width;
    const number = 2 * Math.round(50 + gap(spot(0, 0), spot(x + width / 2, 0)) / 2) + side;
    const [address, family] = [
      `${number} ${at(streets, row + side).name}`,
      random.pick(LAST_NAMES),
    ];
    const facts = {
      apn: `${pad(book, 3)}-${pad(cell + 1, 3)}-${pad(lot + 1, 2)}`,
      address,
      city: town.name,
      state: 'FL',
      zip: String(33_900 + (book % 100)),
      owner: `${random.pick(FIRST_NAMES)} ${family}`,
      secondOwner: random.chance(0.4) ? `${random.pick(FIRST_NAMES)} ${family}` : '',
      mailingAddress: '',
      hasPool: random.chance(0.22),
    };
    return parcelColumns(facts, rectangle(x, row + (side ? 0.5 : VERGE), width, depth));
  });
}

/** One roll of parcels for some towns. `book` begins each APN. */
export async function addRoll(
  stage: Stage,
  name: string,
  towns: Town[],
  book: number,
  lotsASide = 9,
) {
  const write = stage.as('administrator', 200);
  const rows = towns.flatMap((town, index) => lotsOf(stage, town, book + index, lotsASide));
  const id = await beginRoll(write, { name, parcelCount: rows.length, importBatchId: null });
  await addParcels(write, id, rows);
  await publishRoll(write, id);
}

const VISITS = [
  { entry: 'entered' },
  { entry: 'entered', foundBreeding: true, comments: 'Green pool, pump broken.' },
  { entry: 'nobodyHome' },
  { entry: 'viewed' },
  { entry: 'refused', reason: 'The tenant wants to ask the landlord first.' },
  { entry: 'entered' },
];

/** A door-to-door survey that is under way, and a check of pools that is yet to start. */
export async function addInspectionPlans(stage: Stage): Promise<void> {
  const { as, day, time, user } = stage;
  const plan = (name: string, town: number, size: number, more: object) =>
    createInspectionPlan(
      as('supervisor', 7),
      inspectionPlanInput.parse({
        name,
        geometry: gridOf(at(TOWNS, town)).rectangle(5, 2, size, size / 2),
        memberIds: [user('technician').id],
        ...more,
      }),
    );
  await plan('Port Ibis pool check', 1, 4, { poolsOnly: true, dueOn: day(-21) });
  const { id } = await plan('Aedes survey, Sabal City South', 0, 2, { dueOn: day(-4) });
  const parcels = await as('technician', 0)
    .trx.selectFrom('inspectionParcels')
    .select('id')
    .where('planId', '=', id)
    .orderBy('streetKey')
    .execute();
  const activityId = await shiftOf(stage, 'technician', 5, 'Inspection');
  for (const [index, visit] of VISITS.entries()) {
    const input = propertyAccessApi.input.parse({
      ...visit,
      activityId,
      inspectionParcelId: at(parcels, index).id,
      startedAt: addMinutes(time(5, '13:30'), 15 * index),
      returnOn: visit.entry === 'nobodyHome' || visit.foundBreeding ? day(-2) : null,
    });
    await openOperation(as('technician', 5, '15:20'), propertyAccess, input);
  }
}
