import { exportList, exportsApi } from '../../../contract/exports';
import type { Plan } from '../../../contract/plans';
import { isOpenPlan } from '../../../domain/rules/plans';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { Failure } from '../../ui/states';

/** The pilot is holding the plan's latest file, so the planner must hear when it no longer fits. */
export function OutdatedFile({ plan }: { plan: Plan }) {
  const isWanted = useCan()(exportList.page) && isOpenPlan(plan.status) && plan.exportCount > 0;
  const query = { planId: String(plan.id), pageSize: '1' };
  const latest = useApi(exportList.page, isWanted ? { query } : null).current?.items[0];
  const file = useApi(exportsApi.get, latest ? { params: { id: latest.id } } : null).current;
  if (plan.isStale)
    return (
      <Failure>
        This plan is stale: a do-not-spray entry has touched it since it was exported. Check it,
        export again, and replace the pilot&apos;s copy.
      </Failure>
    );
  if (!file?.isOutdated) return null;
  return (
    <Failure>
      {file.fileName} is out of date: the blocks or exclusions have changed since. Export again, and
      replace the pilot&apos;s copy.
    </Failure>
  );
}
