import { Table } from '@mantine/core';
import type { ImportPreview } from '../../../contract/imports';
import { groupBy } from '../../../domain/arrays';
import { capitalised } from '../../../domain/text';
import classes from './wizard.module.css';

const VERDICTS = { bad: 'Bad', leftOut: 'Left out', caution: 'Note' };

/** The first rows under the fields that they are read as, each with what is wrong with it. */
export function RowPreview({ preview }: { preview: ImportPreview }) {
  const fields = preview.fields.filter(({ column }) => column !== null);
  const problems = groupBy(preview.problems, ({ row }) => row);
  const hasRemarks = preview.rows.some(({ number }) => problems.has(number));
  return (
    <div className={classes.rows} tabIndex={0} role="region" aria-label="The first rows">
      <Table stickyHeader borderColor="var(--dipper-border)">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Row</Table.Th>
            {hasRemarks && <Table.Th>Problem</Table.Th>}
            {fields.map(({ key, label }) => (
              <Table.Th key={key}>{label}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {preview.rows.map(({ number, cells }) => {
            const own = problems.get(number) ?? [];
            const [first] = own;
            return (
              <Table.Tr key={number} data-level={first?.level}>
                <Table.Td c="dimmed">{number}</Table.Td>
                {hasRemarks && (
                  <Table.Td title={first && capitalised(first.message)}>
                    {first && `${VERDICTS[first.level]}: ${first.message}`}
                  </Table.Td>
                )}
                {fields.map(({ key, column }) => (
                  <Table.Td
                    key={key}
                    title={cells[key]}
                    data-faulty={
                      own.some((one) => one.level === 'bad' && one.column === column) || undefined
                    }
                  >
                    {cells[key]}
                  </Table.Td>
                ))}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
    </div>
  );
}
