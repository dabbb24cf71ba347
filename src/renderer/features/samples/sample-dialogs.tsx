import { Button, CloseButton, Group, SimpleGrid, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import {
  type Sample,
  sameResultInput,
  samplesApi,
  submissionInput,
  testsInput,
} from '../../../contract/samples';
import { RESULT_LABELS, type TestResult } from '../../../domain/rules/samples';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { confirmSave } from '../../ui/confirm';
import { openDialog } from '../../ui/dialogs';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { type RecordForm, useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { useLastAssay } from './use-last-assay';

type Field = RecordForm<Record<string, unknown>>['field'];

const AssayFields = ({ field }: { field: Field }) => (
  <>
    <OptionField label="Target" withAsterisk list="pathogens" {...field('pathogenId')} />
    <OptionField label="Method" withAsterisk list="testingMethods" {...field('testingMethodId')} />
    <DayField label="Test date" withAsterisk {...field('testedOn')} />
    <ChoiceField label="Result" withAsterisk labels={RESULT_LABELS} {...field('result')} />
  </>
);

const NO_RESULT = { value: null as number | null, result: null as TestResult | null };

function Tests({ sample, close }: { sample: Sample; close: () => void }) {
  const [send, [assay, remember]] = [useSend(), useLastAssay()];
  const blank = { ...assay, ...NO_RESULT };
  const saved: (typeof blank)[] = testsInput.parse(sample).tests;
  const form = useRecordForm({
    initial: { version: sample.version, tests: saved.length > 0 ? saved : [blank] },
    schema: testsInput,
    save: (body) => send(samplesApi.setTests, { params: sample, body }),
    onSaved({ tests, responses }) {
      remember(tests.at(-1));
      const isNews = responses.length > sample.responses.length;
      toastSuccess(
        isNews ? 'A response is open, and the supervisors have been told' : 'The tests are saved',
      );
      close();
    },
  });
  const { tests } = form.values;
  return (
    <DialogForm form={form} onCancel={close}>
      {tests.map((_, index) => (
        <Group
          key={index}
          gap={8}
          wrap="nowrap"
          align="start"
          role="group"
          aria-label={`Test ${index + 1}`}
        >
          <SimpleGrid flex={1} cols={{ base: 2, md: 5 }} spacing={8}>
            <AssayFields field={(key) => form.field(`tests.${index}.${key}`)} />
            <NumberField
              label="Value"
              placeholder="Ct or titer"
              {...form.field(`tests.${index}.value`)}
            />
          </SimpleGrid>
          <CloseButton
            mt={28}
            aria-label={`Remove test ${index + 1}`}
            onClick={() => form.set({ tests: tests.toSpliced(index, 1) })}
          />
        </Group>
      ))}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          onClick={() => form.set({ tests: [...tests, blank] })}
        >
          Add a test
        </Button>
        <Text size="xs" c="dimmed">
          For each target the most sensitive method decides, and then the latest test.
        </Text>
      </Group>
    </DialogForm>
  );
}

export const openTests = (sample: Sample) =>
  openDialog(`Tests of ${sample.name}`, (close) => <Tests sample={sample} close={close} />, 1040);

interface Several {
  sampleIds: number[];
  close: () => void;
}

function SameResult({ sampleIds, close }: Several) {
  const [send, [assay, remember]] = [useSend(), useLastAssay()];
  const samples = count(sampleIds.length, 'sample');
  const form = useRecordForm({
    initial: { sampleIds, ...assay, result: 'negative' },
    schema: sameResultInput,
    async save(body) {
      if (body.result === 'positive' && sampleIds.length > 1)
        await confirmSave(`Record all ${samples} as positive? Each opens a response.`);
      await send(samplesApi.addResult, { body });
      remember(body);
    },
    onSaved() {
      toastSuccess(`The result of ${samples} is saved`);
      close();
    },
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <Pair>
        <AssayFields field={form.field} />
      </Pair>
    </DialogForm>
  );
}

export const openSameResult = (sampleIds: number[]) =>
  openDialog(
    `One result for ${count(sampleIds.length, 'sample')}`,
    (close) => <SameResult sampleIds={sampleIds} close={close} />,
    520,
  );

function Submission({ sampleIds, close }: Several) {
  const [send, sentOn] = [useSend(), useDates().today()];
  const form = useRecordForm({
    initial: { sampleIds, testingLabId: null, sentOn },
    schema: submissionInput,
    save: (body) => send(samplesApi.submit, { body }),
    onSaved() {
      toastSuccess(`${count(sampleIds.length, 'sample')} marked as sent`);
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Mark as sent" onCancel={close}>
      <OptionField
        label="Lab"
        withAsterisk
        list="testingLabs"
        description="Labs are kept in the master data."
        {...form.field('testingLabId')}
      />
      <DayField label="Sent on" withAsterisk {...form.field('sentOn')} />
    </DialogForm>
  );
}

export const openSubmission = (sampleIds: number[]) =>
  openDialog('Send to lab', (close) => <Submission sampleIds={sampleIds} close={close} />);
