import { requestInput } from '../../../../contract/service-requests';
import { startOf } from '../../../../domain/geometry/parts';
import {
  type AcceptedStage,
  type Source,
  SOURCE_LABELS,
} from '../../../../domain/rules/service-requests';
import { quoted } from '../../../../domain/text';
import { localDate } from '../../../../domain/time';
import { asDate } from '../../../../formats/tables/date-reader';
import { asMoment, instantOf, type Moment } from '../../../../formats/tables/moment-reader';
import {
  insertEarlierRequests,
  replaceEarlierRequest,
} from '../../../features/service-requests/earlier';
import { listStatuses } from '../../../features/service-requests/statuses';
import {
  asCode,
  asName,
  asNotes,
  asWords,
  field,
  listField,
  NEEDED,
  POSITION,
  sourceIdField,
} from '../fields';
import { defineKind, needed, notAhead, refuse } from '../kind';
import { idOf, NOT_RECORDED } from '../picker';
import { PRIORITY } from './sites';

const SOURCES: [Source, RegExp][] = [
  ['email', /e-?mail/i],
  ['phone', /phone|call|voice/i],
  ['web', /web|self|app|online|internet|public|portal/i],
  ['letter', /letter|mail|post|fax/i],
  ['visit', /walk|visit|person|counter/i],
  ['staff', /staff|employee|worker|internal|technician/i],
];
const STAGES: [AcceptedStage, RegExp][] = [
  ['closed', /^(closed?|completed?|done|resolved|finished)$/i],
  ['open', /^(open|new|active|pending|unassigned)$/i],
];

export const requests = defineKind({
  table: 'serviceRequests',
  isHistory: true,
  fields: {
    sourceId: sourceIdField(
      'case enquiry id, service request id, request id, sr number, request number, case id, case number, unique key, ticket, id, number',
    ),
    receivedAt: field(
      'Received',
      asMoment,
      'received at, date received, received date, open dt, opened, open date, requested datetime, created date, created at, created, request date, date',
      { ...NEEDED, example: '06/15/2024 9:30 AM' },
    ),
    type: listField(
      'Type',
      'requestTypes',
      'request type, service name, sr type, complaint type, problem, case title, category',
      { example: 'Biting mosquitoes' },
    ),
    status: listField('Status', 'requestStatuses', 'case status, request status', {
      example: 'Closed',
      help: 'Without it, one with a closing date is closed.',
    }),
    address: field(
      'Address',
      asWords(),
      'street address, incident address, location, site address',
      { example: '120 Fern St, Alva' },
    ),
    ...POSITION,
    description: field('Description', asWords(2000), 'details, complaint, comments'),
    closedAt: field(
      'Closed',
      asMoment,
      'closed at, closed dt, closed date, date closed, completed date, completed',
      { example: '06/17/2024 2:00 PM' },
    ),
    firstResponseAt: field('First response', asMoment, 'first response date, responded'),
    dueOn: field('Due', asDate, 'due date, due on, target dt, target date'),
    outcome: listField('Outcome', 'requestOutcomes', ''),
    source: field('Came by', asName, 'source, origin, channel, method received', {
      suggests: Object.values(SOURCE_LABELS),
      example: 'Phone',
    }),
    priority: PRIORITY,
    assignee: listField('Assigned to', 'users', 'assignee, technician, assigned tech'),
    callerName: field('Caller', asName, 'caller name, name, contact name, requester, resident'),
    callerPhone: field('Phone', asCode, 'caller phone, phone number, telephone'),
    callerEmail: field('E-mail', asWords(), 'caller email, email address'),
    apn: field('APN', asWords(40), 'parcel number'),
    notes: field(
      'Office notes',
      asNotes,
      'closure reason, resolution, resolution description, status notes, notes',
    ),
  },
  async prepare({ db, picker, settings: { TIME_ZONE }, now, caution, note }) {
    const [types, statuses] = [await picker('requestTypes'), await picker('requestStatuses')];
    const [outcomes, users, usual] = [
      await picker('requestOutcomes'),
      await picker('users'),
      await listStatuses(db),
    ];
    return {
      check(row) {
        const received = needed(row, 'receivedAt');
        const receivedAt = notAhead('receivedAt', instantOf(received, TIME_ZONE), now);
        const later = (key: string, moment: Moment | null) => {
          const instant = moment && notAhead(key, instantOf(moment, TIME_ZONE), now);
          if (!instant || instant >= receivedAt) return instant;
          // A bare date stands for the whole day.
          if (moment.day === received.day && (moment.clock ?? '00:00:00') === '00:00:00')
            return receivedAt;
          throw refuse(key, 'it is before the request came');
        };
        const [closedAt, firstResponseAt] = [
          later('closedAt', row.closedAt),
          later('firstResponseAt', row.firstResponseAt),
        ];
        const [longitude = null, latitude = null] = row.shape ? startOf(row.shape.geometry) : [];
        if (!row.address && !row.shape)
          throw refuse('address', 'it has neither an address nor a position');
        if (!row.shape) caution(row, 'latitude', 'it has no position, so it is not on the map');

        const byWord = STAGES.find(([, words]) => words.test(row.status ?? ''))?.[0];
        const implied = byWord ?? (closedAt ? 'closed' : 'open');
        const standIn =
          (!row.status || byWord) && usual.find(({ stage }) => stage === implied)?.name;
        const statusName =
          (row.status && statuses.find(row.status)?.name) ?? (standIn || row.status) ?? implied;
        const status = statuses.pick('status', statusName, {
          starter: () => ({ stage: implied, position: 99 }),
        });
        const stage = status.values.stage as AcceptedStage;

        const source = SOURCES.find(([, words]) => words.test(row.source ?? ''))?.[0];
        if (!source) note('A request that does not say how it came is filed under Staff.');
        const assigneeId = (row.assignee === null ? null : users.find(row.assignee)?.id) ?? null;
        const remarks = [
          row.sourceId && `Imported as ${row.sourceId}.`,
          row.source && !source && `Came by ${row.source}.`,
          row.assignee && !assigneeId && `Was assigned to ${row.assignee}.`,
        ];
        /** What the form would refuse stays in the notes, since it may still help to reach someone. */
        const contact = (key: 'callerPhone' | 'callerEmail') => {
          const { data } = requestInput.shape[key].safeParse(row[key] ?? '');
          if (data !== undefined) return data;
          caution(row, key, 'it is not valid, so it is kept in the office notes');
          remarks.push(`Contact: ${quoted(row[key] ?? '')}.`);
          return '';
        };
        const [callerPhone, callerEmail] = [contact('callerPhone'), contact('callerEmail')];
        const type = types.pick('type', row.type ?? NOT_RECORDED);
        const outcome = outcomes.maybe('outcome', row.outcome);
        const fields = {
          ...requestInput.parse({ typeIds: [1] }),
          ...{ longitude, latitude, callerPhone, callerEmail, assigneeId },
          address: row.address ?? '',
          description: row.description ?? '',
          apn: row.apn ?? '',
          priority: row.priority ?? 'normal',
          callerName: row.callerName ?? '',
          isAnonymous: row.callerName === null,
          officeNotes: [...remarks, row.notes].filter(Boolean).join(' '),
        };
        return () => ({
          fields: { ...fields, typeIds: [type.id] },
          day: received.offset ? localDate(receivedAt, TIME_ZONE) : received.day,
          formerNumber: row.sourceId ?? '',
          state: {
            ...{
              stage,
              receivedAt,
              firstResponseAt,
              statusId: status.id,
              outcomeId: idOf(outcome),
            },
            source: source ?? 'staff',
            closedAt: stage === 'closed' ? closedAt : null,
            ...(row.dueOn && { dueOn: row.dueOn }),
          },
        });
      },
      insert: (write, records) =>
        insertEarlierRequests(
          write,
          records.map((finished) => finished()),
        ),
      update: (write, id, finished) => replaceEarlierRequest(write, id, finished()),
    };
  },
});
