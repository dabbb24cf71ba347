import { Group, Text } from '@mantine/core';
import { IconAlertTriangle, IconSpray } from '@tabler/icons-react';
import { treatmentList } from '../../../contract/treatments';
import { labelOptions } from '../../../domain/forms/fields';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../../../domain/rules/plans';
import type { Feature } from '../../shell/feature';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { OperationScreens, useOperationFilters, WHEN_CELL } from '../operations/operation-lists';
import { operationScreens } from '../operations/operation-screens';
import { treatmentForm } from './treatment-form';
import { ImportButton } from '../imports/import-button';

const Applied = ({ summary, warnings }: { summary: string; warnings: string[] }) => (
  <Group gap={6} wrap="nowrap" title={warnings.join(' ')}>
    {warnings.length > 0 && (
      <IconAlertTriangle size={16} role="img" aria-label="Has warnings" style={{ flex: 'none' }} />
    )}
    <Text truncate>{summary}</Text>
  </Group>
);

function TreatmentList() {
  const [kinds, methods] = [labelOptions(TREATMENT_KIND_LABELS), labelOptions(METHOD_LABELS)];
  const materials = optionsOf(useOptions('materials'));
  return (
    <RecordList
      list={treatmentList}
      actions={<ImportButton kind="treatments" />}
      notice={<OperationScreens />}
      filters={[
        { key: 'treatmentKinds', label: 'Kind', type: 'choices', options: kinds },
        { key: 'materialIds', label: 'Material', type: 'choices', options: materials },
        { key: 'methods', label: 'Method', type: 'choices', options: methods },
        ...useOperationFilters(),
        { key: 'hasWarnings', label: 'Has warnings', type: 'flag' },
        { key: 'planId', label: 'Plan ID', type: 'number' },
      ]}
      cells={{
        ...WHEN_CELL,
        summary: { render: (row) => <Applied {...row} /> },
        method: { width: 100 },
        acres: { width: 90 },
        costCents: { width: 100 },
        applicator: { width: 140 },
      }}
      empty={{
        icon: IconSpray,
        title: 'No treatments yet',
        hint: 'Choose Treat at a site, or Record treatment on a plan.',
      }}
    />
  );
}

export const treatments: Feature = {
  screens: [
    ...operationScreens(treatmentForm),
    {
      path: 'operation/viewtreatments',
      title: 'Treatments',
      access: treatmentList.page.access,
      Component: TreatmentList,
    },
  ],
  lists: [{ list: treatmentList }],
};
