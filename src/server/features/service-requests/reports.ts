import type { z } from 'zod';
import type { reportMailInput, RequestReport } from '../../../contract/dispatch';
import type { ServiceRequest } from '../../../contract/service-requests';
import { unique } from '../../../domain/arrays';
import { ADULTS_LABELS, REMEDY_LABELS } from '../../../domain/rules/home-inspections';
import { OPERATION_LABELS } from '../../../domain/rules/operations';
import { requestNumber, SOURCE_LABELS, STAGE_LABELS } from '../../../domain/rules/service-requests';
import { yesOrNo } from '../../../domain/text';
import { type Clock, formatDateTime, formatDay } from '../../../domain/time';
import { formatNumber, toMiles } from '../../../domain/units';
import type { PaperPart } from '../../../formats/papers/paper';
import { tableIfAny } from '../../../formats/papers/tables';
import type { Db } from '../../db/tables';
import type { Caller, Download } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { audit } from '../../records/audit';
import { loadFile, storeFile } from '../../records/files';
import { Refusal } from '../../records/refusal';
import { queueMail } from '../mail/operations';
import { selectOperations } from '../operations/queries';
import { readInspection } from '../request-work/queries';
import { readSettings } from '../settings/queries';
import { nearbyTreatments } from './nearby-treatments';
import { readRequest, selectPhotos } from './queries';

/** Reports go to residents and to other agencies, so they hold no office notes or gate codes. */

const workOn = (db: Db, id: number) =>
  selectOperations(db)
    .where('operations.serviceRequestId', '=', id)
    .where('operations.deletedAt', 'is', null)
    .orderBy('operations.startedAt')
    .orderBy('operations.id')
    .execute();

async function requestParts(db: Db, request: ServiceRequest, clock: Clock): Promise<PaperPart[]> {
  const when = (instant: string | null) => instant && formatDateTime(instant, clock);
  // A merged request's photos are another resident's.
  const photos = await selectPhotos(db, request.id)
    .where('serviceRequestId', '=', request.id)
    .limit(6)
    .execute();
  const pictures = await Promise.all(photos.map(({ sha256 }) => loadFile(db, sha256)));
  const treatments = request.isUrgent ? await nearbyTreatments(db, request) : [];
  const work = await workOn(db, request.id);
  return [
    {
      facts: {
        Status: request.status ?? STAGE_LABELS[request.stage],
        Types: request.types.map(({ name }) => name).join(', '),
        Address: request.name,
        APN: request.apn,
        Zone: request.zone,
        Caller: request.isAnonymous ? 'Anonymous' : request.callerName,
        Contact: [request.callerPhone, request.callerEmail].filter(Boolean).join(', '),
        'Permission to enter': yesOrNo(request.mayEnter),
        Received: `${when(request.receivedAt)} (${SOURCE_LABELS[request.source]})`,
        Due: formatDay(request.dueOn, clock),
        'Assigned to': request.assignee,
        Appointment: when(request.appointmentAt),
        'First response': when(request.firstResponseAt),
        Reinspection: request.reinspectOn && formatDay(request.reinspectOn, clock),
        Closed: when(request.closedAt),
        Outcome: request.outcome,
      },
    },
    {
      heading: 'What was reported',
      text:
        [request.description, ...request.answerTexts.map((one) => `${one.question} ${one.text}`)]
          .filter(Boolean)
          .join('\n') || 'No details were given.',
    },
    ...tableIfAny(
      'Work done',
      ['When', 'What', 'Result', 'By'],
      work.map((one) => [
        when(one.startedAt) ?? '',
        OPERATION_LABELS[one.kind],
        one.summary,
        one.user,
      ]),
    ),
    ...tableIfAny(
      'Treatments nearby, before the request',
      ['When', 'Products', '#Miles away'],
      treatments.map((one) => [
        when(one.at) ?? '',
        one.products,
        formatNumber(toMiles(one.distanceMetres), 2),
      ]),
    ),
    ...tableIfAny(
      'Replies',
      ['When', 'Reply'],
      request.replies.map(({ createdAt, text }) => [when(createdAt) ?? '', text]),
    ),
    ...(pictures.length > 0 ? [{ pictures }] : []),
  ];
}

async function inspectionParts(
  db: Db,
  request: ServiceRequest,
  clock: Clock,
): Promise<PaperPart[]> {
  const visit = (await workOn(db, request.id)).findLast(({ kind }) => kind === 'homeInspection');
  if (!visit) throw new Refusal('blocked', 'No home inspection is recorded on this request.');
  const { findings, advice, adults, spokeToResident } = await readInspection(db, visit.id);
  const tips = findings.flatMap((row) =>
    row.advice ? `${row.breedingSource}: ${row.advice}` : [],
  );
  const steps = [advice, ...unique(tips)].filter(Boolean).join('\n');
  return [
    {
      facts: {
        Address: request.name,
        Resident: request.callerName,
        Inspected: `${formatDateTime(visit.startedAt, clock)} by ${visit.user}`,
        'Resident present': yesOrNo(spokeToResident),
        'Adult mosquitoes': ADULTS_LABELS[adults],
        Result: visit.summary,
        'Next inspection': visit.reinspectOn && formatDay(visit.reinspectOn, clock),
      },
    },
    ...tableIfAny(
      'What we found',
      ['Source', '#Holding water', '#With larvae', 'What was done'],
      findings.map((row) => [
        row.breedingSource,
        `${row.found}`,
        `${row.breeding}`,
        REMEDY_LABELS[row.remedy],
      ]),
    ),
    ...(steps ? [{ heading: 'What you can do', text: steps }] : []),
  ];
}

const REPORTS = {
  request: { title: 'Service request report', partsOf: requestParts },
  'home-inspection': { title: 'Home inspection report', partsOf: inspectionParts },
};

export async function printReport(
  caller: Caller,
  id: number,
  report: RequestReport,
): Promise<Download> {
  const [request, clock] = [await readRequest(caller.db, id), await readSettings(caller.db)];
  const { title, partsOf } = REPORTS[report];
  return paperFile(caller, `${title}, ${requestNumber(request)}`, {
    title,
    caption: `${requestNumber(request)}  ·  Printed ${formatDateTime(caller.now, clock)}`,
    parts: await partsOf(caller.db, request, clock),
  });
}

export async function mailReport(
  caller: Caller,
  id: number,
  report: RequestReport,
  { to, message }: z.output<typeof reportMailInput>,
) {
  const { fileName, bytes } = await printReport(caller, id, report);
  const sha256 = await storeFile(caller.services.database, bytes, caller.now);
  const subject = `${REPORTS[report].title}, ${requestNumber({ id })}`;
  const { DISTRICT_NAME } = await readSettings(caller.db);
  const text = [message, 'The report is attached.', DISTRICT_NAME].filter(Boolean).join('\n\n');
  return caller.write(async (write) => {
    const after = { report: REPORTS[report].title, to };
    await audit(write, { entity: 'serviceRequest', id, subject, action: 'reportMailed', after });
    return {
      delivery: await queueMail(write, { to, subject, text, attachment: { fileName, sha256 } }),
    };
  });
}
