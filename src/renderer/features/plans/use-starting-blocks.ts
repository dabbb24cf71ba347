import { useEffect, useEffectEvent } from 'react';
import { blocksApi } from '../../../contract/blocks';
import { planRequestsApi } from '../../../contract/plan-requests';
import { whyNotPlanBlock } from '../../../domain/rules/blocks';
import { nameSome } from '../../../domain/text';
import { type FeatureOf, fetchLayer } from '../../api/layer-data';
import { useSettings } from '../../api/session';
import { boxOfFeatures, NO_RECORDS } from '../../map/locate';
import type { ModeProps } from '../../map/registry';
import { useWorkspace } from '../../map/workspace/context';
import { toastError, toastNotice } from '../../ui/toasts';

export const FROM_REQUESTS = 'tp_requestfortp_selected';

async function read<R extends typeof blocksApi.layer | typeof planRequestsApi.layer>(
  route: R,
  ids: number[],
) {
  if (ids.length === 0) return [];
  return (await fetchLayer({ route, search: { ids: ids.join() } })).features as FeatureOf<R>[];
}

/** Hands over the blocks that a plan was started from, directly or through their requests. */
export function useStartingBlocks(
  { subjectIds, startedAs }: ModeProps,
  take: (ids: number[]) => void,
) {
  const [settings, { fit }] = [useSettings(), useWorkspace()];
  const start = useEffectEvent(async () => {
    const ids =
      startedAs === FROM_REQUESTS
        ? (await read(planRequestsApi.layer, subjectIds)).map(
            ({ properties }) => properties.blockId,
          )
        : subjectIds;
    const blocks = await read(blocksApi.layer, ids);
    if (blocks.length === 0) throw new Error(NO_RECORDS);
    const refused = blocks.filter(({ properties }) => whyNotPlanBlock(properties, settings));
    if (refused.length > 0)
      toastNotice(
        `Left out, as inactive or not approved: ${nameSome(refused.map(({ properties }) => properties.name))}`,
      );
    take(blocks.filter((block) => !refused.includes(block)).map(({ id }) => id));
    fit(boxOfFeatures(blocks));
  });
  const isSent = subjectIds.length > 0;
  useEffect(() => {
    if (isSent) start().catch(toastError);
  }, [isSent]);
}
