import { boxOfPaths } from '../geometry/box';
import { difference } from '../geometry/clip';
import { squareMetres, widerThan } from '../geometry/measure';
import type { PolygonRings } from '../geometry/types';
import { nameSome, quoted } from '../text';
import type { RequestStatus } from './plan-requests';
import type { Blocker } from './verdict';

export const APPROVAL_LABELS = {
  pending: 'Pending Approval',
  approved: 'Approved',
  rejected: 'Rejected',
} as const;
export type Approval = keyof typeof APPROVAL_LABELS;

export interface BlockFacts {
  active: boolean;
  approval: Approval;
  parentId: number | null;
  polygonCount: number;
  /** The state of its latest treatment plan request. */
  requestStatus: RequestStatus | null;
  /** Whether it is in an open plan and still to be treated there. */
  planned: boolean;
}

/** With the site workflow off, blocks need no approval. */
export interface Workflow {
  SITE_WORKFLOW: boolean;
}

export function whyNotTreatBlock(block: BlockFacts, workflow: Workflow): Blocker {
  if (!block.active) return 'This block is inactive.';
  if (!workflow.SITE_WORKFLOW || block.approval === 'approved') return null;
  return block.approval === 'pending'
    ? 'This block is waiting for approval.'
    : 'This block was rejected.';
}

export function whyNotDecideBlock(block: BlockFacts, workflow: Workflow): Blocker {
  if (!workflow.SITE_WORKFLOW) return 'Blocks need no approval while the site workflow is off.';
  if (!block.active) return 'This block is inactive.';
  return block.approval === 'pending' ? null : `This block is already ${block.approval}.`;
}

export function whyNotAddChild(parent: BlockFacts, workflow: Workflow): Blocker {
  if (!workflow.SITE_WORKFLOW) return 'Child blocks need the site workflow to be on.';
  if (parent.parentId !== null) return 'A child block cannot have child blocks.';
  if (parent.polygonCount !== 1) return 'Only a block of one polygon can have child blocks.';
  return whyNotTreatBlock(parent, workflow);
}

export function whyNotRequestTreatment(block: BlockFacts, workflow: Workflow): Blocker {
  const untreatable = whyNotTreatBlock(block, workflow);
  if (untreatable) return untreatable;
  if (block.planned) return 'This block is already in an open plan.';
  if (block.requestStatus === 'pending') return 'A request for this block is waiting for approval.';
  if (block.requestStatus === 'approved') return 'This block already has an approved request.';
  return null;
}

export function whyNotPlanBlock(block: BlockFacts, workflow: Workflow): Blocker {
  return (
    whyNotTreatBlock(block, workflow) ??
    (block.requestStatus === 'pending' ? 'A request for this block is waiting for approval.' : null)
  );
}

export function rejectedRequestWarnings(blocks: (BlockFacts & { name: string })[]): string[] {
  const names = blocks
    .filter((block) => block.requestStatus === 'rejected')
    .map(({ name }) => quoted(name));
  return names.length > 0 ? [`The latest request to treat ${nameSome(names)} was rejected.`] : [];
}

export function whyNotDeactivateBlock(block: BlockFacts & { children: unknown[] }): Blocker {
  if (block.children.length > 0) return 'Deactivate its child blocks first.';
  if (block.planned) return 'This block is in an open plan.';
  const requested = block.requestStatus === 'pending' || block.requestStatus === 'approved';
  return requested ? 'This block has an open treatment plan request.' : null;
}

/** A strip this thin along an edge comes from rounding coordinates, not from drawing. */
const HAIR_METRES = 0.02;

/** Whether a shape takes in any ground that another lacks, even if it is smaller overall. */
export function reachesBeyond(shape: PolygonRings[], other: PolygonRings[]): boolean {
  return widerThan(HAIR_METRES, difference(shape, other)).length > 0;
}

/** New ground needs a new approval, and changing a rejected block submits it again. */
export function approvalAfterEdit(approval: Approval, enlarged: boolean): Approval {
  return approval === 'approved' && !enlarged ? 'approved' : 'pending';
}

/** Some 300 miles. Anything wider was read in the wrong coordinate system. */
const WIDEST_BLOCK_DEGREES = 5;
/** A square metre: anything less is a slip of the mouse. */
const LEAST_BLOCK_SQUARE_METRES = 1;

export function whyNotAreaSize(shape: PolygonRings[], noun: string): Blocker {
  const [west, south, east, north] = boxOfPaths(shape.flat());
  if (Math.max(east - west, north - south) > WIDEST_BLOCK_DEGREES) {
    return `This shape is hundreds of miles across, too large for a ${noun}.`;
  }
  return squareMetres(shape) < LEAST_BLOCK_SQUARE_METRES ? 'This shape has no area.' : null;
}

export const CROSSES_ITSELF = 'The outline crosses itself, or a hole is not inside its polygon.';
export const LEAVES_PARENT = 'A child block must lie inside its parent.';
