import { IconClipboardList } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import {
  type FieldState,
  type Operation,
  operationList,
  operationsApi,
} from '../../../contract/operations';
import { treatmentList } from '../../../contract/treatments';
import { OPERATION_LABELS } from '../../../domain/rules/operations';
import { useCan, useLookups } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { useWords } from '../../ui/use-words';
import { WithRecord } from '../../ui/with-record';
import { SiteOperations } from './site-operations';

export const OperationScreens = () => (
  <SiblingScreens
    screens={{
      'All operations': paths.operations,
      ...(useCan()(treatmentList.page) && { Treatments: paths.treatments }),
      'Larval surveillance': paths.larvalInspections,
    }}
  />
);

/** The filters of every list of operations. */
export function useOperationFilters() {
  const [users, zones] = [optionsOf(useOptions('users')), optionsOf(useLookups().zones)];
  return [
    { key: 'userIds', label: 'By', type: 'choices', options: users },
    { key: 'zoneIds', label: 'Zone', type: 'choices', options: zones, advanced: true },
    { key: 'from', label: 'From', type: 'date' },
    { key: 'to', label: 'To', type: 'date' },
    { key: 'deleted', label: 'Deleted', type: 'flag' },
  ] as const;
}

export const WHEN_CELL = { startedAt: { linkTo: (row: Operation) => paths.operation(row) } };

/** How a list of operations differs when it is one site's. */
export function useSiteFrame(site: FieldState | undefined, title: string) {
  const words = useWords();
  if (!site) return { notice: <OperationScreens />, omit: [] };
  return {
    name: `${words(title)}, ${site.name}`,
    fixed: { siteId: String(site.id) },
    omit: ['site' as const, 'zone' as const],
    parent: { label: 'Operations', to: paths.operations },
    actions: (
      <>
        <SiteOperations siteId={site.id} />
        <ActionButton
          needs={{ access: { module: 'sites', right: 'list' } }}
          to={paths.site(site.id)}
        >
          Open site
        </ActionButton>
      </>
    ),
  };
}

/** A list as the history of the site whose id is in the address. */
export function ofSite(List: (props: { site: FieldState }) => ReactNode) {
  return function SiteHistory() {
    return (
      <WithRecord route={operationsApi.fieldState}>{(site) => <List site={site} />}</WithRecord>
    );
  };
}

/** What makes the list the history of some other record than a site. */
type Frame = Pick<
  ComponentProps<typeof RecordList>,
  'name' | 'fixed' | 'parent' | 'notice' | 'actions'
>;

export function OperationList({ site, frame }: { site?: FieldState; frame?: Frame }) {
  return (
    <RecordList
      list={operationList}
      {...useSiteFrame(site, 'Operation history')}
      {...frame}
      filters={[labelFilter('kinds', 'Operation', OPERATION_LABELS), ...useOperationFilters()]}
      cells={{ ...WHEN_CELL, kind: { width: 160 }, user: { width: 160 } }}
      empty={{
        icon: IconClipboardList,
        title: 'No operations yet',
        hint: 'Inspections, treatments and visits are recorded from a site, on the map or in a workflow.',
      }}
    />
  );
}
