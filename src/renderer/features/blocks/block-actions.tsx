import { IconCalendarPlus, IconDownload, IconSend, IconSubtask } from '@tabler/icons-react';
import { type BlockRow, blocksApi } from '../../../contract/blocks';
import { exportsApi } from '../../../contract/exports';
import { planRequestsApi } from '../../../contract/plan-requests';
import { plansApi } from '../../../contract/plans';
import {
  whyNotAddChild,
  whyNotDecideBlock,
  whyNotPlanBlock,
  whyNotRequestTreatment,
  whyNotTreatBlock,
  type Workflow,
} from '../../../domain/rules/blocks';
import type { Blocker } from '../../../domain/rules/verdict';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { DecisionButtons } from '../../ui/decision-buttons';
import { firstBlocker } from '../../ui/first-blocker';
import { paths } from '../../ui/paths';
import { openExport } from '../exports/export-dialog';
import { openRequestForm } from '../plan-requests/request-dialogs';

/** What can be done with one block or with several: the same on the map, the list and its page. */
export function BlockActions({
  blocks,
  onDecided,
}: {
  blocks: BlockRow[];
  onDecided?: () => void;
}) {
  const settings = useSettings();
  const ids = blocks.map(({ id }) => id);
  const only = blocks.length === 1 ? blocks[0] : undefined;
  const ask = (rule: (block: BlockRow, workflow: Workflow) => Blocker) =>
    firstBlocker(blocks, (block) => rule(block, settings));
  const isWaiting = blocks.some((block) => !whyNotDecideBlock(block, settings));
  const requestBlocker = ask(whyNotRequestTreatment);
  const planBlocker = ask(whyNotPlanBlock);
  return (
    <>
      {isWaiting && (
        <DecisionButtons
          kind="block"
          records={blocks}
          blocker={() => ask(whyNotDecideBlock)}
          onDecided={onDecided}
        />
      )}
      {only && (
        <ActionButton
          needs={planRequestsApi.create}
          primary={!requestBlocker}
          icon={IconSend}
          blocker={requestBlocker}
          onClick={() => openRequestForm(only)}
        >
          Request treatment
        </ActionButton>
      )}
      <ActionButton
        needs={plansApi.create}
        primary={!planBlocker && only?.requestStatus === 'approved'}
        icon={IconCalendarPlus}
        blocker={planBlocker}
        to={paths.addPlan(ids)}
      >
        Add plan
      </ActionButton>
      <ActionButton
        needs={exportsApi.create}
        icon={IconDownload}
        blocker={ask(whyNotTreatBlock)}
        onClick={() => openExport({ blockIds: ids })}
      >
        Export
      </ActionButton>
      {only && settings.SITE_WORKFLOW && only.parentId === null && (
        <ActionButton
          needs={blocksApi.create}
          icon={IconSubtask}
          blocker={ask(whyNotAddChild)}
          to={paths.onMap('block', ids)}
        >
          Child block
        </ActionButton>
      )}
    </>
  );
}
