import type { ComponentProps } from 'react';
import { groupsApi } from '../../../contract/access-groups';
import type { Option } from '../../../contract/core/fields';
import { MASTERS } from '../../../contract/masters';
import { usersApi } from '../../../contract/users';
import { useApi } from '../../api/hooks';
import { IdField, IdsField } from './fields';

const LISTS = { ...MASTERS, users: usersApi, accessGroups: groupsApi };

export type OptionList = keyof typeof LISTS;

export function useOptions(list: OptionList | null): Option[] {
  const { options } = LISTS[list ?? 'users'];
  return useApi(options, list && {}).current ?? [];
}

/** The active ones, and any that is already chosen although it has since been deactivated. */
const offered = (options: Option[], chosen: (number | null | undefined)[]) =>
  options
    .filter(({ id, active }) => active || chosen.includes(id))
    .map(({ id, name, active }) => ({ id, name: active ? name : `${name} (inactive)` }));

interface Source {
  list: OptionList;
  where?: ((option: Option) => boolean) | undefined;
}

export function OptionField({
  list,
  where = () => true,
  ...props
}: Source & Omit<ComponentProps<typeof IdField>, 'records'>) {
  return <IdField records={offered(useOptions(list).filter(where), [props.value])} {...props} />;
}

export function OptionsField({
  list,
  ...props
}: Pick<Source, 'list'> & Omit<ComponentProps<typeof IdsField>, 'records'>) {
  return <IdsField records={offered(useOptions(list), props.value ?? [])} {...props} />;
}

export const isMosquito = ({ parent }: Option) => parent === 'mosquito';

export const isBird = ({ parent }: Option) => parent === 'bird';
