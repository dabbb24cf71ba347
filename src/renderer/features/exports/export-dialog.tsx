import {
  Anchor,
  Box,
  Button,
  Flex,
  Group,
  SegmentedControl,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import type { ExportPreview } from '../../../contract/desktop';
import { exportInput, exportsApi } from '../../../contract/exports';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  FILE_FORMATS,
  JOB_HAS_NO_ROUTES,
} from '../../../domain/file-formats';
import {
  type Method,
  METHOD_LABELS,
  TREATMENT_KIND_LABELS,
  type TreatmentKind,
} from '../../../domain/rules/plans';
import { count } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { isDesktop } from '../../api/desktop';
import { useApi } from '../../api/hooks';
import { TreatmentMap } from '../../map/treatment-map';
import { openDialog } from '../../ui/dialogs';
import { Figures } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { FormProblem } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { useLongWork } from '../../ui/long-work';
import { Failure, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { DraftNotice, Receipt } from './export-notes';
import { type Exported, useSaveExport } from './save-export';

type Subject = { planIds: number[] } | { blockIds: number[] };

const FORMAT_OPTIONS = EXPORT_FORMATS.map((value) => ({ value, label: FILE_FORMATS[value].label }));

type Choices = {
  format: ExportFormat;
  fileName: string;
  jobNumber: number | null;
  bufferFeet: number | null;
  kind: TreatmentKind;
  method: Method;
  treatmentOn: string | null;
};

const startingChoices = (today: string): Choices => ({
  format: 'job',
  fileName: today,
  jobNumber: null,
  bufferFeet: 0,
  // The strictest treatment comes first, so that haste errs on the safe side.
  kind: 'adulticide',
  method: 'aircraft',
  treatmentOn: today,
});

function ExportDialog({ subject, close }: { subject: Subject; close: () => void }) {
  const [saveExport, work] = [useSaveExport(), useLongWork()];
  const [today] = useState(useDates().today);
  const [made, setMade] = useState<Exported | null>(null);
  const isOfBlocks = 'blockIds' in subject;
  const form = useRecordForm({
    initial: startingChoices(today),
    schema: exportInput,
    save(input, options): Promise<Exported | null> {
      const whole = { fileName: today, ...input, ...subject, basis: current?.basis ?? '' };
      return work.run((running) => saveExport(whole, running), options);
    },
    onSaved: setMade,
  });
  const { format, fileName, jobNumber, bufferFeet, kind, method, treatmentOn } = form.values;
  const [settledFeet] = useDebouncedValue(bufferFeet, 300);
  const asked = exportsApi.preview.body.safeParse({
    ...subject,
    kind,
    treatmentOn,
    method,
    bufferFeet: settledFeet,
  });
  const {
    data: preview,
    current,
    error,
    isFetching,
    refetch,
  } = useApi(exportsApi.preview, asked.success ? { body: asked.data } : null);
  const [isNumbered, setNumbered] = useState(false);
  if (preview && !isNumbered) {
    setNumbered(true);
    if (jobNumber === null) form.set({ jobNumber: preview.nextJobNumber });
  }
  const isUpToDate = current !== undefined && !error && !isFetching && settledFeet === bufferFeet;
  const { asOf }: Partial<ExportPreview> = (!error && preview) || {};
  const dropsRoutes = format === 'job' && preview && preview.sprayOn.coordinates.length > 0;
  const warnings = [...(preview?.warnings ?? []), ...(dropsRoutes ? [JOB_HAS_NO_ROUTES] : [])];
  const acres = (value: number | undefined) =>
    value === undefined || error ? '–' : formatNumber(value, 3);

  return (
    <Flex
      component="form"
      gap="md"
      h="min(560px, 100dvh - 150px)"
      noValidate
      onSubmit={(event) => (isUpToDate ? form.submit(event) : event.preventDefault())}
    >
      <Stack gap="sm" w="min(380px, 52%)" flex="none">
        <Stack gap="sm" flex={1} style={{ overflow: 'auto' }}>
          {asOf && <DraftNotice asOf={asOf} />}
          {!asOf && !error && preview?.draftReason && (
            <Warnings items={[`The file will say DRAFT. ${preview.draftReason}`]} />
          )}
          <SegmentedControl
            fullWidth
            flex="none"
            aria-label="Format"
            data={FORMAT_OPTIONS}
            {...form.field('format')}
          />
          {isOfBlocks && (
            <Pair>
              <ChoiceField
                label="Activity"
                labels={TREATMENT_KIND_LABELS}
                {...form.field('kind')}
              />
              <ChoiceField label="Method" labels={METHOD_LABELS} {...form.field('method')} />
            </Pair>
          )}
          {isOfBlocks && (
            <DayField
              label="Treatment date"
              withAsterisk
              description="No-spray entries in force that day are cut out."
              {...form.field('treatmentOn')}
            />
          )}
          <NumberField
            label="Buffer around exclusions"
            unit="ft"
            description="An exclusion's own buffer, or the district's minimum, applies where it is larger."
            {...form.field('bufferFeet')}
            error={asked.error?.issues.find(({ path }) => path[0] === 'bufferFeet')?.message}
          />
          <Figures
            items={{
              'Acres in blocks': acres(preview?.blockAcres),
              'Before buffer': acres(preview?.acresBeforeBuffer),
              'After buffer': acres(preview?.acres),
            }}
          />
          {preview && !error && (
            <Text c="dimmed" mt={-6} size="xs">
              {preview.exclusions.length > 0
                ? `${count(preview.exclusions.length, 'exclusion')} cut out. “Before buffer” already keeps their own distances.`
                : 'No exclusion is near.'}
            </Text>
          )}
          <Group gap="sm" align="start" wrap="nowrap">
            <TextInput
              flex={1}
              label="File name"
              rightSection={<Text c="dimmed">{FILE_FORMATS[format].extension}</Text>}
              rightSectionWidth={46}
              {...form.field('fileName')}
            />
            {format === 'job' && (
              <NumberField w={100} label="Job number" {...form.field('jobNumber')} />
            )}
          </Group>
          {format === 'job' && jobNumber && fileName !== String(jobNumber) && (
            <Text size="xs" c="dimmed" mt={-6}>
              Guidance units expect the job&apos;s number as its name.{' '}
              <Anchor
                component="button"
                type="button"
                size="xs"
                underline="always"
                onClick={() => form.set({ fileName: String(jobNumber) })}
              >
                Call it {jobNumber}.job
              </Anchor>
            </Text>
          )}
          {error && (
            <Failure onRetry={error.status === 0 ? refetch : undefined}>{error.detail}</Failure>
          )}
          {preview?.refusal && <Failure>{preview.refusal}</Failure>}
          <Warnings items={error ? [] : warnings} />
        </Stack>
        <FormProblem form={form} />
        {work.progress}
        {made && !form.isDirty && <Receipt file={made} known={warnings} />}
        <Group gap={8}>
          <Button
            type="submit"
            leftSection={<IconDownload size={16} />}
            loading={form.isSaving || isFetching}
            disabled={!isUpToDate || current.refusal !== null}
          >
            {isDesktop ? (asOf ? 'Save as DRAFT' : 'Save') : 'Download'}
          </Button>
          <Button variant="default" onClick={close}>
            Close
          </Button>
        </Group>
      </Stack>
      <Box flex={1} bdrs={6} bd="1px solid var(--dipper-border)" style={{ overflow: 'hidden' }}>
        <TreatmentMap preview={error ? undefined : preview} />
      </Box>
    </Flex>
  );
}

export function openExport(subject: Subject): void {
  const what =
    'planIds' in subject
      ? count(subject.planIds.length, 'plan')
      : count(subject.blockIds.length, 'block');
  openDialog(`Export ${what}`, (close) => <ExportDialog subject={subject} close={close} />, 1040);
}
