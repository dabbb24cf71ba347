import { Checkbox, Table } from '@mantine/core';
import {
  type Grants,
  type Module,
  MODULE_LABELS,
  type Right,
  RIGHTS,
} from '../../../domain/rights';
import { useSession } from '../../api/session';
import { useWords } from '../../ui/use-words';

const RIGHT_LABELS: Record<Right, string> = {
  list: 'List',
  add: 'Add',
  edit: 'Edit',
  delete: 'Delete',
  csv: 'CSV',
  pdf: 'PDF',
  status: 'Status',
};
const MODULES = Object.keys(MODULE_LABELS) as Module[];

/** Every other right is used from a module's screens, so it brings List along and goes with it. */
function withRights(held: Right[], changed: readonly Right[], isOn: boolean): Right[] {
  if (isOn)
    return RIGHTS.filter(
      (right) => right === 'list' || held.includes(right) || changed.includes(right),
    );
  return changed.includes('list') ? [] : held.filter((right) => !changed.includes(right));
}

export function RightsMatrix({
  rights,
  onChange,
}: {
  rights: Grants;
  onChange: (rights: Grants) => void;
}) {
  const [{ user }, words] = [useSession(), useWords()];
  const mayGrant = (module: Module, right: Right) => user.rights[module]?.includes(right) ?? false;

  /** One box for any rectangle of the matrix: a cell, a row or a column. */
  function box(label: string, modules: readonly Module[], columns: readonly Right[]) {
    const cells = modules.flatMap((module) => columns.map((right) => ({ module, right })));
    const isHeld = ({ module, right }: (typeof cells)[number]) =>
      rights[module]?.includes(right) ?? false;
    const counted = cells.filter((cell) => isHeld(cell) || mayGrant(cell.module, cell.right));
    const isAll = counted.length > 0 && counted.every(isHeld);
    const toggle = () => {
      const entries = MODULES.map((module): [Module, Right[]] => {
        const changed = counted.filter((cell) => cell.module === module).map(({ right }) => right);
        const held = rights[module] ?? [];
        return [module, changed.length > 0 ? withRights(held, changed, !isAll) : held];
      });
      onChange(Object.fromEntries(entries.filter(([, held]) => held.length > 0)));
    };
    return (
      <Checkbox
        size="xs"
        w="fit-content"
        mx="auto"
        my={3}
        aria-label={label}
        disabled={counted.length === 0}
        checked={isAll}
        indeterminate={!isAll && counted.some(isHeld)}
        onChange={toggle}
      />
    );
  }
  return (
    <Table
      stickyHeader
      stickyHeaderOffset={-16}
      highlightOnHover
      verticalSpacing={4}
      ta="center"
      aria-label="Rights"
    >
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Module</Table.Th>
          <Table.Th ta="center" w={60}>
            All
          </Table.Th>
          {RIGHTS.map((right) => (
            <Table.Th key={right} ta="center" w={60}>
              <div>{RIGHT_LABELS[right]}</div>
              {box(`Every module: ${RIGHT_LABELS[right]}`, MODULES, [right])}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {MODULES.map((module) => {
          const label = words(MODULE_LABELS[module]);
          return (
            <Table.Tr key={module}>
              <Table.Th scope="row" fw={400}>
                {label}
              </Table.Th>
              <Table.Td bg="var(--dipper-sunken)">
                {box(`${label}: all`, [module], RIGHTS)}
              </Table.Td>
              {RIGHTS.map((right) => (
                <Table.Td key={right}>
                  {box(`${label}: ${RIGHT_LABELS[right]}`, [module], [right])}
                </Table.Td>
              ))}
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
