import type { Option } from '../../../contract/core/fields';
import { labelOptions } from '../../../domain/forms/fields';
import { useLookups } from '../../api/session';
import { optionsOf } from '../form/fields';
import { type OptionList, useOptions } from '../form/option-fields';

export const labelFilter = <Key extends string>(
  key: Key,
  label: string,
  labels: Record<string, string>,
) => ({ key, label, type: 'choices', options: labelOptions(labels) }) as const;

export function useListFilter<Key extends string>(
  key: Key,
  label: string,
  list: OptionList,
  { advanced = false, where }: { advanced?: boolean; where?: (option: Option) => boolean } = {},
) {
  const options = optionsOf(useOptions(list).filter(where ?? Boolean));
  return { key, label, type: 'choices', options, advanced } as const;
}

export const useZoneFilter = () =>
  ({
    key: 'zoneIds',
    label: 'Zone',
    type: 'choices',
    options: optionsOf(useLookups().zones),
  }) as const;

export const PERIOD = [
  { key: 'from', label: 'From', type: 'date' },
  { key: 'to', label: 'To', type: 'date' },
  { key: 'pastDays', label: 'Or the past', type: 'pastDays' },
] as const;
