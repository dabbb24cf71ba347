import { z } from 'zod';
import { PERIOD_LABELS, SOURCE_LABELS, STAGE_LABELS } from '../domain/rules/service-requests';
import { PRIORITY_LABELS } from '../domain/site-kinds';
import { yesOrNo } from '../domain/text';
import { commaList, dateText, id, idText, keyOf, text } from './core/fields';
import { layerQuery, zoned } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { may, REQUEST_READS, requestRow, REQUESTS, stage } from './service-requests';

const someIds = commaList(idText).optional();
const optional = true;

export const serviceRequestList = defineList({
  path: REQUESTS,
  title: 'Service requests',
  module: 'serviceRequests',
  reads: REQUEST_READS,
  row: requestRow,
  filters: {
    stages: commaList(stage)
      .optional()
      .describe('Default: open, review and closed, unless ids or a search are given'),
    statusIds: someIds,
    typeIds: someIds,
    primaryTypeIds: someIds,
    zoneIds: someIds,
    segmentIds: someIds,
    assigneeIds: someIds,
    outcomeIds: someIds,
    siteIds: someIds,
    priorities: commaList(keyOf(PRIORITY_LABELS)).optional(),
    sources: commaList(keyOf(SOURCE_LABELS)).optional(),
    periods: commaList(keyOf(PERIOD_LABELS)).optional().describe('The longest counts'),
    apn: text(40).optional(),
    isAssigned: z.stringbool().optional(),
    isOverdue: z.stringbool().optional(),
    receivedFrom: dateText.optional(),
    receivedTo: dateText.optional(),
    appointmentFrom: dateText.optional(),
    appointmentTo: dateText.optional(),
    reinspectBy: dateText.optional(),
  },
  columns: {
    id: { label: 'SR', value: (row) => row.id },
    name: { label: 'Address', value: (row) => row.name },
    type: { label: 'Type', value: (row) => row.type },
    status: { label: 'Status', value: (row) => row.status ?? STAGE_LABELS[row.stage] },
    receivedAt: { label: 'Received', value: (row) => row.receivedAt, time: 'date' },
    dueOn: { label: 'Due', value: (row) => row.dueOn, time: 'day' },
    assignee: { label: 'Assigned to', value: (row) => row.assignee },
    zone: { label: 'Zone', value: (row) => row.zone, optional },
    callerName: { label: 'Caller', value: (row) => row.callerName },
    callerPhone: { label: 'Phone', value: (row) => row.callerPhone, optional },
    callerEmail: { label: 'E-mail', value: (row) => row.callerEmail, optional },
    description: { label: 'Description', value: (row) => row.description, optional },
    priority: { label: 'Priority', value: (row) => PRIORITY_LABELS[row.priority], optional },
    source: { label: 'Source', value: (row) => SOURCE_LABELS[row.source], optional },
    apn: { label: 'APN', value: (row) => row.apn, optional },
    mayEnter: { label: 'May enter', value: (row) => yesOrNo(row.mayEnter), optional },
    appointmentAt: {
      label: 'Appointment',
      value: (row) => row.appointmentAt,
      time: 'dateTime',
      optional,
    },
    reinspectOn: { label: 'Reinspection', value: (row) => row.reinspectOn, time: 'day', optional },
    firstResponseAt: {
      label: 'First response',
      value: (row) => row.firstResponseAt,
      time: 'dateTime',
      optional,
    },
    closedAt: { label: 'Closed', value: (row) => row.closedAt, time: 'date', optional },
    outcome: { label: 'Outcome', value: (row) => row.outcome, optional },
  },
  sort: 'receivedAt',
  order: 'desc',
});

export const serviceRequestLayer = defineRoute({
  method: 'GET',
  path: '/layers/service-requests',
  summary: "Unfinished requests and the past year's closed ones, as packed columns",
  access: may('list'),
  query: layerQuery(serviceRequestList),
  response: 'points',
  properties: z.object({ ...zoned, stage, statusId: id.nullable() }),
  reads: ['serviceRequest'],
});
