import { Checkbox } from '@mantine/core';
import { IconTarget } from '@tabler/icons-react';
import { collectionList, pickupsApi, placementsApi } from '../../../contract/traps';
import { useApi } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { IdField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { paths } from '../../ui/paths';
import type { FieldsProps } from '../operations/operation-form';
import { operationScreens } from '../operations/operation-screens';
import { SettingFields } from './trap-fields';

const OpenTrap = ({ record }: { record: { collectionId: number } }) => (
  <ActionButton icon={IconTarget} to={paths.trap(record.collectionId)}>
    Open trap
  </ActionButton>
);

function PickupFields({ form: { field }, site, record }: FieldsProps<typeof pickupsApi>) {
  const query = { siteIds: String(site?.id), statuses: 'uncollected' };
  const out = useApi(collectionList.page, site && !record ? { query } : null).current?.items;
  return (
    <>
      {!record && (
        <IdField label="Trap" withAsterisk records={out ?? []} {...field('collectionId')} />
      )}
      <Pair>
        <OptionField label="Condition" list="trapConditions" {...field('trapConditionId')} />
        <NumberField label="Nights" placeholder="Since it was placed" {...field('nights')} />
      </Pair>
      <Checkbox label="It held no mosquitoes" {...field('isEmpty', { type: 'checkbox' })} />
    </>
  );
}

export const TRAP_OPERATION_SCREENS = [
  ...operationScreens({
    api: placementsApi,
    Fields: ({ form }) => <SettingFields field={form.field} />,
    Actions: OpenTrap,
  }),
  ...operationScreens({ api: pickupsApi, Fields: PickupFields, Actions: OpenTrap }),
];
