import { Table, Text } from '@mantine/core';
import { type ClipboardEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { type Collection, countsInput, trapsApi } from '../../../contract/traps';
import { sum } from '../../../domain/arrays';
import { blankCount, pasteCounts } from '../../../domain/pasted-counts';
import {
  COUNT_KEYS,
  COUNT_LABELS,
  femalesIn,
  whyNotCount,
  whyNotIdentify,
} from '../../../domain/rules/traps';
import { formatNumber } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { confirmSave } from '../../ui/confirm';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { isMosquito, OptionField, useOptions } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';

type Cell = { row: number; column: number };

/** Where a key leads. Left and right first move the caret, as in any field. */
function stepOf({ key, shiftKey, currentTarget: input }: KeyboardEvent<HTMLInputElement>) {
  if (key === 'ArrowUp' || (key === 'Enter' && shiftKey)) return { row: -1, column: 0 };
  if (key === 'ArrowDown' || key === 'Enter') return { row: 1, column: 0 };
  if (key === 'ArrowLeft' && input.selectionStart === 0) return { row: 0, column: -1 };
  return key === 'ArrowRight' && input.selectionEnd === input.value.length
    ? { row: 0, column: 1 }
    : null;
}

export function CountGrid({ trap }: { trap: Collection }) {
  const [send, session, species] = [useSend(), useSession(), useOptions('species')];
  const [faults, setFaults] = useState<string[]>([]);
  const isNew = trap.status === 'awaiting';
  const form = useRecordForm({
    draft: `trap counts ${trap.id}`,
    initial: countsInput.parse({
      version: trap.version,
      counts: isNew ? trap.usualSpeciesIds.map(blankCount) : trap.counts,
    }),
    schema: countsInput,
    async save(body) {
      if (body.counts.every((line) => COUNT_KEYS.every((key) => line[key] === null)))
        await confirmSave('Nothing is counted. Record this trap as empty?');
      return send(trapsApi.setCounts, { params: trap, body });
    },
    onSaved: () => toastSuccess('The counts are saved'),
  });
  const { counts } = form.values;
  const table = useRef<HTMLTableElement>(null);
  const goTo = ({ row, column }: Cell) => {
    const input = table.current?.querySelector<HTMLInputElement>(`[data-cell="${row} ${column}"]`);
    input?.focus();
    input?.select();
  };
  // A species that has just been added is about to be counted, and most often as mixed females.
  const [added, setAdded] = useState(isNew ? 0 : -1);
  useEffect(() => goTo({ row: added, column: 1 }), [added]);

  function move(event: KeyboardEvent<HTMLInputElement>, { row, column }: Cell) {
    if (event.ctrlKey || event.metaKey) return;
    const step = stepOf(event);
    if (!step) return;
    event.preventDefault();
    goTo({ row: row + step.row, column: column + step.column });
  }
  function paste(event: ClipboardEvent, focus: Cell) {
    const text = event.clipboardData.getData('text/plain');
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const pasted = pasteCounts(counts, text, focus, species.filter(isMosquito));
    form.set({ counts: pasted.counts });
    setFaults(pasted.faults);
  }
  const nameOf = (id: number) => species.find((option) => option.id === id)?.name ?? '';
  return (
    <PageForm
      form={form}
      submit="Save counts"
      cancelTo={isNew ? paths.trapsToIdentify : undefined}
      readOnly={whyNotOpen(session, trapsApi.setCounts) ?? whyNotIdentify(trap)}
    >
      <Text c="dimmed">
        Enter and the arrows move, and Ctrl+Enter saves. You can paste from Excel: figures alone, or
        rows that begin with a species.
      </Text>
      <Warnings items={faults} />
      <Table
        ref={table}
        aria-label="Counts"
        horizontalSpacing={4}
        verticalSpacing={3}
        borderColor="var(--dipper-border)"
      >
        <Table.Thead fz="xs" c="dimmed">
          <Table.Tr>
            <Table.Th>Species</Table.Th>
            {[...Object.values(COUNT_LABELS), 'All females'].map((label) => (
              <Table.Th key={label} w={label === COUNT_LABELS.mixed ? 100 : 80} ta="right">
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {counts.map((line, row) => (
            <Table.Tr key={line.speciesId}>
              <Table.Th scope="row" fw={500}>
                <i>{nameOf(line.speciesId)}</i>
                <Text size="xs" c="var(--mantine-color-error)">
                  {whyNotCount(line) ?? form.errors[`counts.${row}.speciesId`]}
                </Text>
              </Table.Th>
              {COUNT_KEYS.map((key, column) => (
                <Table.Td key={key}>
                  <NumberField
                    size="xs"
                    mostDecimals={0}
                    styles={{ input: { textAlign: 'right', fontSize: 13 } }}
                    aria-label={`${nameOf(line.speciesId)}, ${COUNT_LABELS[key]}`}
                    data-cell={`${row} ${column}`}
                    {...form.field(`counts.${row}.${key}`)}
                    onKeyDown={(event) => move(event, { row, column })}
                    onPaste={(event) => paste(event, { row, column })}
                  />
                </Table.Td>
              ))}
              <Table.Td ta="right">{femalesIn(line) > 0 && formatNumber(femalesIn(line))}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
        <Table.Tfoot>
          <Table.Tr>
            <Table.Th scope="row">Total</Table.Th>
            {COUNT_KEYS.map((key) => (
              <Table.Th key={key} ta="right" pr={14}>
                {formatNumber(sum(counts.map((line) => line[key] ?? 0)))}
              </Table.Th>
            ))}
            <Table.Th ta="right">{formatNumber(sum(counts.map(femalesIn)))}</Table.Th>
          </Table.Tr>
        </Table.Tfoot>
      </Table>
      <div
        style={{ maxWidth: 320 }}
        onPaste={(event) => paste(event, { row: counts.length, column: 0 })}
      >
        <OptionField
          key={counts.length}
          label="Add a species"
          list="species"
          where={(option) =>
            isMosquito(option) && !counts.some(({ speciesId }) => speciesId === option.id)
          }
          onChange={(id) => {
            if (!id) return;
            form.set({ counts: [...counts, blankCount(id)] });
            setAdded(counts.length);
          }}
        />
      </div>
    </PageForm>
  );
}
