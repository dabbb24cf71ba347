import { Group, Progress, Text } from '@mantine/core';
import type { WorkflowRow } from '../../../contract/workflows';
import { WORKFLOW_STATUS_LABELS } from '../../../domain/rules/workflows';
import { badgeFor } from '../../ui/status';

export const WorkflowBadge = badgeFor(WORKFLOW_STATUS_LABELS);

export function Visited({ visited, siteCount }: Pick<WorkflowRow, 'visited' | 'siteCount'>) {
  return (
    <Group gap={8} wrap="nowrap" flex="none">
      <Progress
        flex={1}
        miw={48}
        value={siteCount > 0 ? (100 * visited) / siteCount : 0}
        aria-label="Sites visited"
      />
      <Text flex="none">
        {visited} of {siteCount}
      </Text>
    </Group>
  );
}
