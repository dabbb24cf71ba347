import { sql } from 'kysely';
import { toWords } from '../../../domain/text';
import { ACCEPTED_STAGES, isOverdue, SOURCE_LABELS } from '../../../domain/rules/service-requests';
import { percentile } from '../../../domain/statistics/percentile';
import { addDays, fromWallClock } from '../../../domain/time';
import { at, unique } from '../../../domain/arrays';
import { isOnDates, isOneOf } from '../../db/conditions';
import { secondsBetween } from '../../db/dialect';
import { nameIn, userName } from '../../records/names';
import {
  type Asked,
  type Compile,
  figure,
  grouped,
  linkTo,
  type Reading,
  tableOf,
  tally,
  words,
} from './report';

async function readRequests({ db, settings: { TIME_ZONE }, today }: Reading, asked: Asked) {
  const since = (column: string) => secondsBetween(db, 'receivedAt', column);
  const stored = await db
    .selectFrom('serviceRequests')
    .select(['stage', 'source', 'dueOn', 'closedAt', 'primaryTypeId', 'zoneId', 'assigneeId'])
    .select([
      'outcomeId',
      nameIn('requestTypes', 'primaryTypeId').as('type'),
      nameIn('zones', 'serviceRequests.zoneId').as('zone'),
      nameIn('requestOutcomes', 'outcomeId').as('outcome'),
      userName<string | null>('serviceRequests.assigneeId').as('assignee'),
      sql<number | null>`${since('firstResponseAt')} / 3600`.as('hoursToRespond'),
      sql<number | null>`${since('closedAt')} / 86400`.as('daysToClose'),
    ])
    .where('stage', 'in', ACCEPTED_STAGES)
    .where(isOnDates('receivedAt', [asked.from, asked.to], TIME_ZONE))
    .where(isOneOf('primaryTypeId', asked.typeIds))
    .where(isOneOf('assigneeId', asked.userIds))
    .where(
      sql<boolean>`(${isOneOf('zoneId', asked.zoneIds)} or ${isOneOf('subZoneId', asked.zoneIds)})`,
    )
    .execute();
  const dueDays = unique(stored.map(({ dueOn }) => dueOn));
  const ends = new Map(dueDays.map((due) => [due, fromWallClock(addDays(due, 1), TIME_ZONE)]));
  return stored.map((request) => ({
    ...request,
    isOverdue: isOverdue(request, today),
    wasOnTime: request.closedAt !== null && request.closedAt < (ends.get(request.dueOn) ?? ''),
  }));
}
type Request = Awaited<ReturnType<typeof readRequests>>[number];

const known = (requests: Request[], key: 'hoursToRespond' | 'daysToClose') =>
  requests.flatMap((request) => request[key] ?? []);
const counted = (label: string, test: (request: Request) => boolean) =>
  tally<Request[]>(label, (requests) => requests.filter(test).length);

function percentOnTime(requests: Request[]): number | null {
  const closed = requests.filter(({ closedAt }) => closedAt);
  return closed.length > 0
    ? (100 * closed.filter((one) => one.wasOnTime).length) / closed.length
    : null;
}

const FIGURES = {
  received: counted('Received', () => true),
  answered: counted('Answered', (one) => one.hoursToRespond !== null),
  medianHours: figure<Request[]>('Median hours to answer', (own) =>
    percentile(known(own, 'hoursToRespond'), 0.5),
  ),
  ninetiethHours: figure<Request[]>('9 in 10 within (hours)', (own) =>
    percentile(known(own, 'hoursToRespond'), 0.9),
  ),
  closed: counted('Closed', (one) => one.stage === 'closed'),
  medianDays: figure<Request[]>('Median days to close', (own) =>
    percentile(known(own, 'daysToClose'), 0.5),
  ),
  percentOnTime: figure<Request[]>('Closed on time (%)', percentOnTime, { decimals: 0 }),
  open: counted('Still open', (one) => one.stage !== 'closed'),
  overdue: counted('Overdue', (one) => one.isOverdue),
};

type Way = [label: string, (one: Request) => [name: string | null, filter: string, id: unknown]];

const WAYS = {
  types: ['Type', (one) => [one.type, 'primaryTypeIds', one.primaryTypeId]],
  zones: ['Zone', (one) => [one.zone, 'zoneIds', one.zoneId]],
  assignees: ['Technician', (one) => [one.assignee, 'assigneeIds', one.assigneeId]],
  sources: ['Source', (one) => [SOURCE_LABELS[one.source], 'sources', one.source]],
  outcomes: ['Outcome', (one) => [one.outcome, 'outcomeIds', one.outcomeId]],
} satisfies Record<string, Way>;

const NOTE =
  'Requests received in these dates, as they stand today, each under its main type. Pending, ignored and merged ones are left out. Times run round the clock, from receipt.';

async function requestTables(reading: Reading, asked: Asked, ways: Record<string, Way>) {
  const requests = await readRequests(reading, asked);
  const { from, to, zoneIds, typeIds, userIds } = asked;
  const query = { receivedFrom: from, receivedTo: to, zoneIds, primaryTypeIds: typeIds };
  return Object.entries(ways).map(([key, [label, sort]], index) =>
    tableOf<Request[]>(
      grouped(requests, (one) => [sort(one)[0], String(sort(one)[2])]),
      {
        key,
        title: `By ${toWords(label)}`,
        note: index === 0 ? NOTE : '',
        columns: {
          name: words(label, ([one]) => (one ? sort(one)[0] : null), { ifEmpty: 'None' }),
          ...FIGURES,
        },
        whole: requests,
        records([one]) {
          const [, filter, id] = one ? sort(one) : [];
          if (!filter || !id) return null;
          const own = { [filter]: id as string | number };
          return linkTo('/service-requests', { ...query, assigneeIds: userIds, ...own });
        },
      },
    ),
  );
}

export const serviceRequests: Compile = async (reading, asked) => ({
  tables: await requestTables(reading, asked, WAYS),
});

export const requestsByType = async (reading: Reading, asked: Asked) =>
  at(await requestTables(reading, asked, { types: WAYS.types }), 0);
