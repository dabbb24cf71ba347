import { importNameOf } from '../../../contract/imports';
import { ColorSwatch, Group, Text } from '@mantine/core';
import { IconListDetails, IconPlus } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import type { Master, MasterRow } from '../../../contract/masters';
import { type MasterField, nameKeyOf } from '../../../contract/masters/declare';
import { labelOptions } from '../../../domain/forms/fields';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { type OptionList, useOptions } from '../../ui/form/option-fields';
import type { Filter } from '../../ui/list/filter';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { ActiveButton, DeleteButton } from '../../ui/record-buttons';
import { useWords } from '../../ui/use-words';
import { ImportButton } from '../imports/import-button';
import { waysOf } from './own-ways';

function filtersOf([key, field]: [string, MasterField]): Filter[] {
  const { label } = field;
  if (field.type === 'choice')
    return [{ key, label, type: 'choices', options: labelOptions(field.labels) }];
  if (field.type === 'flag') return [{ key, label, type: 'flag' }];
  if (field.type !== 'date') return [];
  return [
    { key: `${key}From`, label: `${label}, earliest`, type: 'date' },
    { key: `${key}To`, label: `${label}, latest`, type: 'date' },
  ];
}

/** The toolbar has room to filter by the first two lists that a record refers to. */
function useReferenceFilters({ fields }: Master): Filter[] {
  const refs = Object.entries(fields).flatMap(([key, field]) =>
    field.type === 'ref' ? [{ key, label: field.label, list: field.list as OptionList }] : [],
  );
  const options = [useOptions(refs[0]?.list ?? null), useOptions(refs[1]?.list ?? null)];
  return refs.slice(0, 2).map(({ key, label }, index) => ({
    key,
    label,
    type: 'choices',
    options: optionsOf(options[index] ?? []),
  }));
}

function cellsOf(master: Master) {
  const cells: ComponentProps<typeof RecordList>['cells'] = {
    name: { linkTo: ({ id }) => paths.master(master, id as number) },
    active: { width: 90 },
  };
  for (const [key, { type, label, unit = '' }] of Object.entries(master.fields)) {
    if (['flag', 'whole', 'number', 'quantity', 'money'].includes(type))
      cells[key] = { width: Math.max(100, 56 + 6.5 * (label + unit).length) };
    if (type !== 'colour') continue;
    cells[key] = {
      width: 120,
      render: (row) => (
        <Group gap={8} wrap="nowrap">
          <ColorSwatch size={14} color={row[key] as string} />
          {row[key] as string}
        </Group>
      ),
    };
  }
  return cells;
}

export function MasterList({ master }: { master: Master }) {
  const { list, noun, about } = master;
  const [words, settings] = [useWords(), useSettings()];
  const { afterDeactivating, cells, ListActions, unused } = waysOf(master);
  return (
    <RecordList
      list={list}
      parent={{ label: 'Master data', to: paths.masters }}
      notice={<Text c="dimmed">{words(about)}</Text>}
      filters={[
        ...useReferenceFilters(master).filter(({ key }) => !unused(settings).includes(key)),
        ...Object.entries(master.fields).flatMap(filtersOf),
        { key: 'active', label: 'Active', type: 'flag' },
      ]}
      cells={{ ...cellsOf(master), ...cells }}
      omit={unused(settings).map((key) => nameKeyOf(key))}
      actions={
        <>
          <ImportButton kind={importNameOf(master.key)} />
          {ListActions && <ListActions />}
          <ActionButton
            primary
            needs={master.create}
            icon={IconPlus}
            to={paths.master(master, 'new')}
          >
            {`Add ${noun}`}
          </ActionButton>
        </>
      }
      bulk={(rows, clear) => (
        <>
          <ActiveButton
            records={rows as MasterRow[]}
            route={master.setActive}
            consequence={afterDeactivating}
            onDone={clear}
          />
          <DeleteButton records={rows as MasterRow[]} route={master.remove} onDone={clear} />
        </>
      )}
      empty={{ icon: IconListDetails, title: 'Nothing here yet', hint: `Add the first ${noun}.` }}
    />
  );
}
