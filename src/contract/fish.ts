import { z } from 'zod';
import { FISH_OUTCOME_LABELS, FISH_STATUS_LABELS, HANDOVER_LABELS } from '../domain/rules/fish';
import {
  byId,
  commaList,
  dateText,
  id,
  idText,
  instant,
  keyOf,
  named,
  notes,
  pick,
  requiredText,
  shaped,
  text,
  version,
  whole,
} from './core/fields';
import { defineKeptRecord } from './core/kept-record';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

const [path, module] = ['/fish-requests', 'fish'] as const;
const [status, handover] = [keyOf(FISH_STATUS_LABELS), keyOf(HANDOVER_LABELS)];
const outcome = keyOf(FISH_OUTCOME_LABELS, 'Please select what was found');
const fish = whole(1, 100_000);
const [maybeName, maybeDay] = [z.string().nullable(), dateText.nullable()];

export const fishRequestInput = z.object({
  siteId: id.nullable().default(null).describe('Without one, give a requester and an address'),
  requester: text(100).default(''),
  phone: shaped('phone').default(''),
  address: text(200).default(''),
  handover: handover.default('delivery'),
  fishWanted: fish.nullable().default(null),
  userId: id.nullable().default(null).describe('Who is to see to it'),
  notes,
});
export type FishRequestInput = z.output<typeof fishRequestInput>;

export const stockingInput = z.object({
  version,
  stockedOn: maybeDay.default(null).describe('Default: today'),
  fishTankId: pick('Please select a tank'),
  fishStocked: fish,
  isClosedWater: z.literal(true, 'Fish may only go into water that they cannot leave'),
  followUpDueOn: maybeDay.default(null),
});
export type StockingInput = z.output<typeof stockingInput>;

export const followUpInput = z.object({
  version,
  followedUpOn: maybeDay.default(null).describe('Default: today'),
  outcome,
  closingNotes: text(1000).default(''),
  restock: z.boolean().default(false).describe('Raises a new request for the same water'),
});
export type FollowUpInput = z.output<typeof followUpInput>;

const request = fishRequestInput.extend({
  id,
  version: id,
  name: z.string(),
  status,
  site: maybeName,
  operationId: id.nullable().describe('The visit that it was raised from'),
  user: maybeName,
  createdAt: instant,
  createdBy: z.string(),
  stockedOn: maybeDay,
  stockedBy: maybeName,
  fishTank: maybeName,
  fishStocked: z.int().nullable(),
  isClosedWater: z.boolean().nullable(),
  followUpDueOn: maybeDay,
  followedUpOn: maybeDay,
  followedUpBy: maybeName,
  outcome: outcome.nullable(),
  closingNotes: z.string().describe('Of the follow-up, or why it was cancelled'),
});
export type FishRequest = z.output<typeof request>;

const reads = ['fishRequest', 'fishTanks', 'site', 'user'] as const;
const writes = ['fishRequest'] as const;

export const fishList = defineList({
  path,
  title: 'Gambusia fish',
  module,
  reads,
  row: request,
  filters: {
    statuses: commaList(status).optional(),
    handovers: commaList(handover).optional(),
    userIds: commaList(idText).optional(),
    fishTankIds: commaList(idText).optional(),
    siteId: idText.optional(),
    stockedFrom: dateText.optional(),
    stockedTo: dateText.optional(),
    isDue: z.stringbool().optional().describe('Waiting for fish, or for a follow-up that is due'),
  },
  columns: {
    name: { label: 'For', value: (row) => row.name },
    status: { label: 'Status', value: (row) => FISH_STATUS_LABELS[row.status] },
    handover: { label: 'Handover', value: (row) => HANDOVER_LABELS[row.handover] },
    address: { label: 'Address', value: (row) => row.address, optional: true },
    user: { label: 'Assigned to', value: (row) => row.user },
    createdAt: { label: 'Requested', value: (row) => row.createdAt, time: 'date' },
    stockedOn: { label: 'Stocked', value: (row) => row.stockedOn, time: 'day' },
    fishStocked: { label: 'Fish', value: (row) => row.fishStocked, decimals: 0 },
    fishTank: { label: 'Tank', value: (row) => row.fishTank, optional: true },
    followUpDueOn: { label: 'Follow-up due', value: (row) => row.followUpDueOn, time: 'day' },
    outcome: {
      label: 'Found',
      value: (row) => row.outcome && FISH_OUTCOME_LABELS[row.outcome],
      optional: true,
    },
  },
  sort: 'createdAt',
  order: 'desc',
});

const { files: _files, ...kept } = defineKeptRecord({
  path,
  noun: 'fish request',
  module,
  entity: 'fishRequest',
  reads,
  writes,
  row: request,
  input: fishRequestInput,
});

const step = <Body extends z.ZodObject>(name: string, summary: string, body: Body) =>
  defineRoute({
    method: 'POST',
    path: `${path}/:id/${name}`,
    params: byId,
    summary,
    access: { module, right: 'status' },
    body,
    response: request,
    writes,
  });

export const fishApi = {
  ...kept,
  stock: step('stock', 'Record the delivery or pick-up of the fish', stockingInput),
  followUp: step('follow-up', 'Record how the fish have fared', followUpInput),
  unstock: step(
    'unstock',
    'Take back a stocking that was entered wrongly. The request is waiting again',
    z.object({ version, reason: requiredText(1000, 'Please enter a reason') }),
  ),
  cancel: step(
    'cancel',
    'Cancel a request, as when its water is not closed',
    z.object({ version, reason: requiredText(1000, 'Please enter a reason') }),
  ),
  totals: defineRoute({
    method: 'GET',
    path: '/fish-totals',
    summary: "What is waiting, this year's stockings, and what each tank should hold",
    access: { module, right: 'list' },
    response: z.object({
      waiting: z.int(),
      followUpsDue: z.int(),
      stockingsThisYear: z.int(),
      fishThisYear: z.int(),
      tanks: z.array(
        named.extend({ fishLeft: z.int().nullable().describe('Its count, less what has left') }),
      ),
    }),
    reads,
  }),
};
