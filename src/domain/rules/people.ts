import { type Grantee, type Module, MODULE_LABELS } from '../rights';
import type { Blocker } from './verdict';

export const GROUP_FLAG_LABELS = {
  isAdmin: 'Approves blocks and requests',
  approvesActivities: 'Approves activities',
  approvesReconciliations: 'Approves inventory reconciliations',
  isSystemUser: 'System users',
} as const;
export type GroupFlag = keyof typeof GROUP_FLAG_LABELS;

/** What an access group lets its members do. */
export type Powers = Pick<Grantee, 'rights'> & Record<GroupFlag | 'isSuperAdmin', boolean>;

/** Nobody grants what they lack, or takes over the account of someone who has more. */
export function whyNotGrant(actor: Powers, wanted: Powers): Blocker {
  if (actor.isSuperAdmin) return null;
  if (wanted.isSuperAdmin) return 'Only a super admin may do this for the super admins.';
  const flag = (Object.keys(GROUP_FLAG_LABELS) as GroupFlag[]).find(
    (key) => wanted[key] && !actor[key],
  );
  if (flag) return `That group has “${GROUP_FLAG_LABELS[flag]}”, and yours does not.`;
  const module = (Object.keys(MODULE_LABELS) as Module[]).find((key) =>
    wanted.rights[key]?.some((right) => !actor.rights[key]?.includes(right)),
  );
  return module ? `That group has rights on ${MODULE_LABELS[module]} that yours lacks.` : null;
}

export function whyNotEditGroup(actor: Powers, group: Powers): Blocker {
  return group.isSuperAdmin ? 'Super admins always hold every right.' : whyNotGrant(actor, group);
}

export function whyNotDeactivateGroup(
  actor: Powers & { roleId: number },
  group: Powers & { id: number },
): Blocker {
  return (
    whyNotEditGroup(actor, group) ?? (actor.roleId === group.id ? 'This is your own group.' : null)
  );
}

export const LAST_SUPER_ADMIN = 'This is the last super admin, so make someone else one first.';

export function whyNotDeactivateUser(
  actor: { id: number },
  user: { id: number; isLastSuperAdmin: boolean },
): Blocker {
  if (user.isLastSuperAdmin) return LAST_SUPER_ADMIN;
  return actor.id === user.id ? 'You cannot deactivate yourself.' : null;
}

export function whyNotSendLink(user: { active: boolean; email: string }): Blocker {
  if (!user.active) return 'This user is inactive.';
  return user.email ? null : 'This user has no e-mail address.';
}

/** The requester's manager, where they have one who may approve. */
export interface Routed {
  approverId: number | null;
  approver: string | null;
}

export function whyNotMyDecision(
  user: { id: number; isSuperAdmin: boolean },
  { approverId, approver }: Routed,
  settings: { HIERARCHICAL_SITE_WORKFLOW: boolean },
): Blocker {
  const isAnothers =
    settings.HIERARCHICAL_SITE_WORKFLOW && approverId !== null && approverId !== user.id;
  return isAnothers && !user.isSuperAdmin ? `This is for ${approver} to decide.` : null;
}
