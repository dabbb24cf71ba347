import { Checkbox, CloseButton, Group, Paper, Select, Text } from '@mantine/core';
import type { GroupInput } from '../../../contract/access-groups';
import { startingColumns } from '../../../contract/core/list';
import { isAllowed } from '../../../domain/rights';
import { useDirectory } from '../../ui/directory';
import { useWords } from '../../ui/use-words';

interface Props extends Pick<GroupInput, 'columns' | 'rights'> {
  onChange: (columns: GroupInput['columns']) => void;
}

/** The columns that each list opens with, for the members of one group. */
export function ListColumns({ columns, rights, onChange }: Props) {
  const words = useWords();
  const lists = useDirectory().lists.map(({ list }) => list);
  const offered = lists.filter(
    ({ path, page: { access } }) =>
      !(path in columns) &&
      (typeof access === 'string' || isAllowed({ rights, isAdmin: true }, access)),
  );
  const without = (path: string) =>
    Object.fromEntries(Object.entries(columns).filter(([key]) => key !== path));
  return (
    <>
      {lists
        .filter(({ path }) => path in columns)
        .map(({ path, title, columns: all }) => (
          <Paper key={path} withBorder p="sm">
            <Group justify="space-between">
              <Text fw={600}>{words(title)}</Text>
              <CloseButton
                aria-label={`Use the usual columns of ${words(title)}`}
                onClick={() => onChange(without(path))}
              />
            </Group>
            <Checkbox.Group
              aria-label={words(title)}
              value={columns[path] ?? []}
              onChange={(keys) => keys.length > 0 && onChange({ ...columns, [path]: keys })}
            >
              <Group gap="8px 18px" mt={6}>
                {Object.entries(all).map(([key, { label }]) => (
                  <Checkbox key={key} size="xs" value={key} label={words(label)} />
                ))}
              </Group>
            </Checkbox.Group>
          </Paper>
        ))}
      <Select
        key={Object.keys(columns).length}
        label="Choose columns for"
        description="Members see these when they open the list, and can still pick others."
        placeholder="A list"
        searchable
        maw={420}
        data={offered.map(({ path, title }) => ({ value: path, label: words(title) }))}
        value={null}
        onChange={(path) => {
          const list = lists.find((candidate) => candidate.path === path);
          if (list) onChange({ ...columns, [list.path]: startingColumns(list, { columns: {} }) });
        }}
      />
    </>
  );
}
