import { Button, Checkbox, Group, Select, SimpleGrid, Text } from '@mantine/core';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import {
  RESULT_FILE_LABELS,
  type ResultFile,
  type ResultPreview,
  sampleSource,
  samplesApi,
} from '../../../contract/samples';
import { describeFault } from '../../../domain/row-fault';
import { SOURCE_LABELS } from '../../../domain/rules/samples';
import { capitalised, count, nameSome } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { Footer, Narrow, Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Failure, Waiting, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useAttempt } from '../../ui/use-attempt';
import { useDates } from '../../ui/use-dates';
import { usePreview } from '../../ui/use-preview';
import { FileDrop } from '../../ui/file-drop';
import { SampleBadge } from './sample-parts';
import { useLastAssay } from './use-last-assay';

const LISTS = { mosquito: paths.pools, sentinel: paths.sentinelSamples, carcass: paths.deadBirds };
const MOST_SHOWN = 200;
const MOST_FAULTS = 12;

function Results({ results }: Pick<ResultPreview, 'results'>) {
  const { day } = useDates();
  const positivesFirst = results.toSorted(
    (a, b) => +(b.result === 'positive') - +(a.result === 'positive'),
  );
  return (
    <SmallTable
      label="Results in the file"
      rows={positivesFirst.slice(0, MOST_SHOWN)}
      columns={[
        { label: 'Row', cell: ({ row }) => row },
        { label: 'Sample', cell: ({ sample }) => sample },
        { label: 'Target', cell: ({ pathogen }) => pathogen },
        { label: 'Method', cell: ({ testingMethod }) => testingMethod },
        { label: 'Tested', cell: ({ testedOn }) => day(testedOn) },
        { label: 'Value', cell: ({ value }) => value, isFigure: true },
        { label: 'Result', cell: ({ result }) => <SampleBadge status={result} /> },
      ]}
    />
  );
}

export function ImportScreen() {
  const [send, navigate, [assay, remember]] = [useSend(), useNavigate(), useLastAssay()];
  const source = sampleSource.catch('mosquito').parse(useSearchParams()[0].get('source'));
  const [file, setFile] = useState<ResultFile>({ ...assay, uploadId: 0, source, mapping: {} });
  const [[fileName, setFileName], [skipsFaults, setSkips]] = [useState<string>(), useState(false)];
  const [{ attempt, isBusy, fault }, { preview, isCurrent, fault: unread }] = [
    useAttempt(),
    usePreview(file.uploadId ? file : null, (body, options) =>
      send(samplesApi.preview, { body }, options),
    ),
  ];
  const set = (changes: Partial<ResultFile>) => setFile((before) => ({ ...before, ...changes }));
  async function choose([chosen]: File[]) {
    if (!chosen) return;
    const { id } = await send(samplesApi.upload, { query: { name: chosen.name }, body: chosen });
    setFileName(chosen.name);
    setSkips(false);
    set({ uploadId: id, mapping: {} });
  }
  async function enter() {
    const { results, positives } = await send(samplesApi.importResults, {
      body: { ...file, skipsFaults },
    });
    remember(file);
    toastSuccess(`Entered ${count(results, 'result')}, of which ${positives} positive`);
    await navigate(positives > 0 ? paths.positives : LISTS[file.source]);
  }
  const { faults = [], results = [], mapping = {}, unmapped = [] } = preview ?? {};
  const isReady = isCurrent && results.length > 0 && (faults.length === 0 || skipsFaults);
  return (
    <Page title="Import results" parent={{ label: 'Pools and tests', to: paths.pools }}>
      <Narrow>
        <Scroll>
          <FileDrop
            fileName={fileName}
            hint="The lab's Excel, CSV or TSV file, with a row a test"
            onFiles={(files) => void attempt(() => choose(files))}
          />
          {unread && <Failure>{unread}</Failure>}
          {file.uploadId > 0 && !preview && !unread && <Waiting />}
          {preview && (
            <>
              <Section title="Columns">
                <SimpleGrid cols={3} spacing="sm">
                  {Object.entries(RESULT_FILE_LABELS).map(([key, label]) => (
                    <Select
                      key={key}
                      label={`${label} column`}
                      placeholder="Not in the file"
                      data={[...new Set(preview.headers)]}
                      value={mapping[key as keyof typeof mapping] ?? null}
                      onChange={(header) =>
                        set({ mapping: { ...file.mapping, [key]: header ?? '' } })
                      }
                    />
                  ))}
                </SimpleGrid>
              </Section>
              <Section title="Where the file does not say">
                <Pair>
                  <OptionField
                    label="Target"
                    list="pathogens"
                    value={file.pathogenId}
                    onChange={(pathogenId) => set({ pathogenId })}
                  />
                  <OptionField
                    label="Method"
                    list="testingMethods"
                    value={file.testingMethodId}
                    onChange={(testingMethodId) => set({ testingMethodId })}
                  />
                  <DayField
                    label="Test date"
                    value={file.testedOn}
                    onChange={(testedOn) => set({ testedOn })}
                  />
                  <ChoiceField
                    label="A bare number is a"
                    labels={SOURCE_LABELS}
                    value={file.source}
                    onChange={(own) => own && set({ source: own })}
                  />
                </Pair>
              </Section>
              <Warnings
                items={[
                  ...(unmapped.length > 0
                    ? [`Please choose the column for: ${nameSome(unmapped)}.`]
                    : []),
                  ...preview.warnings,
                  ...faults
                    .slice(0, MOST_FAULTS)
                    .map((own) => `${capitalised(describeFault(own))}.`),
                  ...(faults.length > MOST_FAULTS
                    ? [`And ${faults.length - MOST_FAULTS} more.`]
                    : []),
                ]}
              />
              {results.length > 0 && <Results results={results} />}
              {results.length > MOST_SHOWN && (
                <Text c="dimmed">And {results.length - MOST_SHOWN} more.</Text>
              )}
            </>
          )}
        </Scroll>
        <Footer>
          {fault && <Failure>{fault}</Failure>}
          <Group gap="md">
            <Button disabled={!isReady} loading={isBusy} onClick={() => void attempt(enter)}>
              Enter {results.length > 0 ? count(results.length, 'result') : 'results'}
            </Button>
            {faults.length > 0 && (
              <Checkbox
                label="Leave out the rows that cannot be read"
                checked={skipsFaults}
                onChange={({ currentTarget }) => setSkips(currentTarget.checked)}
              />
            )}
            {!preview && (
              <Text c="dimmed">Nothing is saved until you have seen what the file says.</Text>
            )}
          </Group>
        </Footer>
      </Narrow>
    </Page>
  );
}
