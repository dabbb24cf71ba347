import { requestInput } from '../contract/service-requests';
import { at } from '../domain/arrays';
import { OPERATION_LABELS } from '../domain/rules/operations';
import { searchKey } from '../domain/text';
import { addMinutes } from '../domain/time';
import { insertMany } from '../server/db/insert-many';
import { readOptions } from '../server/records/options';
import {
  columnMaker,
  type NewRequest,
  newToken,
} from '../server/features/service-requests/columns';
import { insertRequests } from '../server/features/service-requests/operations';
import { listStatuses } from '../server/features/service-requests/statuses';
import { seeded } from './random';
import { callerAt, COMPLAINTS, EXPOSURE, OFFICE_NOTES } from './request-stories';
import type { Stage } from './stage';

const SEASON_DAYS = 6 * 365;
const BLANK = requestInput.parse({ typeIds: [1] });

/** How many are waiting at each status, with how many days old they may be. */
const WAITING = [
  [null, 6, 1],
  ['New', 5, 3],
  ['Assigned', 9, 7],
  ['In progress', 4, 9],
  ['Review', 3, 8],
] as const;

/** The responses of requests that were answered in the past two months, as an earlier system had them. */
async function addResponses({ as, day, time, idOf }: Stage): Promise<void> {
  const { trx, actor } = as('technician', 0);
  const answered = await trx
    .selectFrom('serviceRequests')
    .select(['id', 'name', 'firstResponseAt'])
    .where('firstResponseAt', '>', time(60))
    .$narrowType<{ firstResponseAt: string }>()
    .execute();
  const [kind, summary] = ['requestResponse', 'Breeding found; spoke to the resident'] as const;
  const days = new Map(Array.from({ length: 61 }, (_, ago) => [time(ago, '13:00'), day(ago)]));
  await insertMany(
    trx,
    'operations',
    answered.map(({ id, name, firstResponseAt: startedAt }) => ({
      ...{ kind, summary, startedAt, serviceRequestId: id, userId: actor.id },
      day: days.get(startedAt) ?? startedAt.slice(0, 10),
      searchKey: searchKey(`${name} ${OPERATION_LABELS[kind]} ${summary}`),
      createdAt: startedAt,
      createdBy: actor.id,
    })),
  );
  const stored = await trx.selectFrom('operations').select('id').where('kind', '=', kind).execute();
  const row = {
    responseTypeId: await idOf('responseTypes', 'Breeding found'),
    spokeToResident: true,
  };
  await insertMany(
    trx,
    'requestResponses',
    stored.map(({ id }) => ({ ...row, operationId: id })),
  );
}

/** Six seasons of calls with a summer peak, and some waiting at every step. */
export async function addServiceRequests(stage: Stage, total: number, now: string): Promise<void> {
  const { as, day, time, user } = stage;
  // Its own generator, so that the number of requests moves nothing else in the district.
  const [random, write] = [seeded(total), as('dispatcher', 0)];
  const { trx } = write;
  const homes = await trx
    .selectFrom('addresses')
    .select(['id', 'address', 'west', 'south'])
    .orderBy('id')
    .execute();
  const columnsOf = await columnMaker(trx, day(SEASON_DAYS), day(0));
  const idsOf = async (list: string) =>
    new Map((await readOptions(trx, list)).map(({ name, id }) => [name, id]));
  const [types, outcomes] = [await idsOf('requestTypes'), await idsOf('requestOutcomes')];
  const statuses = await listStatuses(trx);
  const calendar = Array.from({ length: SEASON_DAYS + 1 }, (_, ago) => ({
    date: day(ago),
    noon: time(ago, '13:00'),
  }));
  const rows: NewRequest[] = [];

  function add(
    daysAgo: number,
    statusName: string | null,
    story = random.pick(COMPLAINTS),
    home = random.pick(homes),
  ) {
    const { date, noon } = at(calendar, daysAgo);
    const [status, caller] = [
      statuses.find(({ name }) => name === statusName),
      callerAt(home.id, random),
    ];
    const earliest = addMinutes(noon, Math.round(random.between(-300, -30)));
    const receivedAt =
      earliest < now ? earliest : addMinutes(now, -Math.ceil(random.between(3, 40)));
    const isAssigned = status !== undefined && statusName !== 'New';
    const isAnswered = isAssigned && statusName !== 'Assigned';
    const answeredAt = at(calendar, Math.max(1, daysAgo - random.pick([0, 1, 1, 2, 2, 3, 5]))).noon;
    const fields = {
      ...BLANK,
      ...caller,
      typeIds: [types.get(story.type) ?? 1],
      description: random.pick(story.says),
      address: home.address,
      // The house, rather than the basin or pool that its address was taken from.
      longitude: home.west + random.between(0.0001, 0.0002),
      latitude: home.south + random.between(0.0001, 0.0002),
      assigneeId: isAssigned ? user('technician').id : null,
      officeNotes: status && random.chance(0.2) ? random.pick(OFFICE_NOTES) : '',
    };
    const columns = columnsOf(fields, date);
    const isWeb = !status || random.chance(0.35);
    const isClosed = status?.stage === 'closed';
    rows.push({
      ...columns,
      priority: columns.isUrgent ? 'high' : 'normal',
      stage: status?.stage ?? 'pending',
      statusId: status?.id ?? null,
      source: isWeb ? 'web' : 'phone',
      receivedAt,
      firstResponseAt: isAnswered ? answeredAt : null,
      reviewerId: status?.stage === 'review' ? user('supervisor').id : null,
      closedAt: isClosed ? addMinutes(answeredAt, 150) : null,
      outcomeId: isClosed ? (outcomes.get(random.pick(story.ends)) ?? null) : null,
      statusToken: newToken(),
      createdAt: receivedAt,
      createdBy: isWeb ? null : write.actor.id,
    });
  }

  for (const [status, count, oldest] of WAITING)
    for (let made = 0; made < count; made++)
      add(status ? Math.ceil(random.between(1, oldest)) : made % 2, status);
  const treated = await trx
    .selectFrom('operations')
    .innerJoin('sites', 'sites.id', 'operations.siteId')
    .select(['west', 'south'])
    .where('operations.kind', '=', 'treatment')
    .where('startedAt', '<', time(1, '07:00'))
    .where('startedAt', '>', time(7))
    .execute();
  const gapTo = ({ west, south }: (typeof homes)[number]) =>
    Math.min(...treated.map((site) => Math.hypot(west - site.west, south - site.south)));
  add(
    1,
    'Assigned',
    EXPOSURE,
    homes.slice(0, 3000).reduce((best, home) => (gapTo(home) < gapTo(best) ? home : best)),
  );
  while (rows.length < total) {
    const daysAgo = Math.floor(random.between(4, SEASON_DAYS));
    const month = Number(at(calendar, daysAgo).date.slice(5, 7));
    if (random.chance(0.15 + 0.85 * Math.exp(-((month - 7.5) ** 2) / 6))) add(daysAgo, 'Closed');
  }
  await insertRequests(
    write,
    rows.sort((a, b) => Date.parse(a.receivedAt) - Date.parse(b.receivedAt)),
  );
  await addResponses(stage);
}
