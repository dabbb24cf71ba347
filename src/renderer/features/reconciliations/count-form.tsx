import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { z } from 'zod';
import { pick } from '../../../contract/core/fields';
import {
  type CountLine,
  type Reconciliation,
  reconciliationsApi,
  sheetInput,
} from '../../../contract/reconciliations';
import { lacksReason } from '../../../domain/rules/reconciliations';
import { lotName } from '../../../domain/rules/stock';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { TimeField } from '../../ui/form/calendar-fields';
import { IdField } from '../../ui/form/fields';
import { DialogForm, PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useItemStock } from '../stock/stock-fields';
import { CountLines } from './count-findings';

const enteredOn = ({ lines }: Reconciliation) =>
  lines.map(({ lotId, counted, reason }) => ({ lotId, counted, reason }));

function warningsOf({ status, decidedBy, decisionReason, laterEntries }: Reconciliation) {
  const later = `The books here leave out ${count(laterEntries, 'entry', 'entries')} dated after the count. If you have counted again since, clear “Counted at”.`;
  return [
    ...(status === 'rejected' ? [`Rejected by ${decidedBy}: ${decisionReason}`] : []),
    ...(laterEntries > 0 ? [later] : []),
  ];
}

export function CountForm({ sheet }: { sheet: Reconciliation }) {
  const [send, session] = [useSend(), useSession()];
  const { version, countedAt, notes } = sheet;
  const form = useRecordForm({
    draft: `count ${sheet.id}`,
    initial: { version, countedAt, notes, lines: enteredOn(sheet) },
    schema: sheetInput,
    save: (body, _, values) =>
      send(reconciliationsApi.update, {
        params: sheet,
        body: { ...body, version: values.version },
      }),
    onSaved: () => toastSuccess('The count is saved'),
  });
  // The books can gain a lot while the sheet is open, so lines are matched by lot and not by place.
  const typed = form.values.lines;
  const indexOf = (line: CountLine) => typed.findIndex(({ lotId }) => lotId === line.lotId);
  const lines = sheet.lines.map((line) => ({ ...line, ...typed[indexOf(line)] }));
  function enter(line: CountLine, change: Partial<CountLine>) {
    const { lotId, counted, reason } = { ...line, ...change };
    const index = indexOf(line) < 0 ? typed.length : indexOf(line);
    form.set({ lines: typed.toSpliced(index, 1, { lotId, counted, reason }) });
  }
  const nameOf = ({ item, lot }: CountLine) => `${item}, ${lotName(lot)}`;
  return (
    <PageForm form={form} readOnly={whyNotOpen(session, reconciliationsApi.update)}>
      <Warnings items={warningsOf(sheet)} />
      <CountLines
        placeId={sheet.placeId}
        lines={lines}
        counted={(line) => (
          <NumberField
            aria-label={`Counted: ${nameOf(line)}`}
            unit={line.unit}
            mostDecimals={6}
            value={line.counted}
            error={form.errors[`lines.${indexOf(line)}.counted`]}
            onChange={(counted) => enter(line, { counted })}
          />
        )}
        reason={(line) => (
          <TextInput
            aria-label={`Reason: ${nameOf(line)}`}
            placeholder={lacksReason(line) ? 'A reason is needed' : undefined}
            value={line.reason}
            error={form.errors[`lines.${indexOf(line)}.reason`]}
            onChange={(event) => enter(line, { reason: event.currentTarget.value })}
          />
        )}
      />
      <SimpleGrid cols={2} spacing="sm" maw={720}>
        <TimeField
          label="Counted at"
          description="The books are read as of this time. Empty means when you save."
          {...form.field('countedAt')}
        />
        <Textarea label="Notes" autosize {...form.field('notes')} />
      </SimpleGrid>
    </PageForm>
  );
}

const foundInput = z.object({ lotId: pick('Please select a lot') });

/** Adds a line for something that the books do not have at this place. */
export function FoundForm({ sheet, close }: { sheet: Reconciliation; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { itemId: null as number | null, lotId: null as number | null },
    schema: foundInput,
    save({ lotId }) {
      const lines = [...enteredOn(sheet), { lotId, counted: null }];
      const body = { version: sheet.version, lines };
      return send(reconciliationsApi.update, { params: sheet, body });
    },
    onSaved: close,
  });
  const lots = (useItemStock(form.values.itemId)?.lots ?? [])
    .filter(({ id }) => sheet.lines.every(({ lotId }) => lotId !== id))
    .map(({ id, code }) => ({ id, name: code || 'No lot' }));
  return (
    <DialogForm form={form} submit="Add" onCancel={close}>
      <OptionField
        label="Item"
        withAsterisk
        list="inventoryItems"
        value={form.values.itemId}
        onChange={(itemId) => form.set({ itemId, lotId: null })}
      />
      <IdField
        label="Lot"
        withAsterisk
        description="A lot that was never on the books is entered as a receipt instead."
        records={lots}
        {...form.field('lotId')}
      />
    </DialogForm>
  );
}
