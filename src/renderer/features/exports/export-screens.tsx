import { Code, SimpleGrid, Stack } from '@mantine/core';
import { IconDownload, IconFileExport } from '@tabler/icons-react';
import { exportList, type ExportRecord, exportsApi } from '../../../contract/exports';
import { EXPORT_FORMATS, FILE_FORMATS } from '../../../domain/file-formats';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../../../domain/rules/plans';
import { count } from '../../../domain/text';
import { formatAcres, formatFeet } from '../../../domain/units';
import { download } from '../../api/download';
import { ActionButton } from '../../ui/action-button';
import { Facts, RelatedRow } from '../../ui/facts';
import { RecordList } from '../../ui/list/record-list';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';

export function ExportList() {
  return (
    <RecordList
      list={exportList}
      filters={[
        {
          key: 'formats',
          label: 'Format',
          type: 'choices',
          options: EXPORT_FORMATS.map((value) => ({ value, label: FILE_FORMATS[value].label })),
        },
        { key: 'createdFrom', label: 'Exported from', type: 'date' },
        { key: 'createdTo', label: 'Exported to', type: 'date' },
      ]}
      cells={{
        subject: { linkTo: ({ id }) => paths.export(id) },
        fileName: { width: 150 },
        createdBy: { width: 140 },
      }}
      empty={{
        icon: IconFileExport,
        title: 'Nothing exported yet',
        hint: 'Every job file, shapefile, KML and KMZ made from a plan or from blocks is kept here.',
      }}
    />
  );
}

function ExportPage({ record }: { record: ExportRecord }) {
  const { dateTime } = useDates();
  const save = (
    <ActionButton icon={IconDownload} onClick={() => download(exportsApi.file, { params: record })}>
      Download this copy
    </ActionButton>
  );
  return (
    <Page
      name={record.fileName}
      parent={{ label: 'Exported files', to: paths.exports }}
      actions={save}
    >
      <Scroll>
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing={40} maw={1100}>
          <Stack>
            <Facts
              items={{
                Exported: `${record.createdBy}, ${dateTime(record.createdAt)}`,
                Draft:
                  record.draftAsOf &&
                  `Made offline, with the exclusions of ${dateTime(record.draftAsOf)}`,
                Format: `${FILE_FORMATS[record.format].label}, ${count(record.byteCount, 'byte')}`,
                'Job number': record.jobNumber,
                Activity: `${TREATMENT_KIND_LABELS[record.kind]} · ${METHOD_LABELS[record.method]}`,
                Area: formatAcres(record.acres),
                'Export buffer': formatFeet(record.bufferFeet),
                'SHA-256': <Code>{record.sha256}</Code>,
              }}
            />
            {record.isOutdated && (
              <Failure>
                Its blocks or exclusions have changed since. Do not fly this copy: export again.
              </Failure>
            )}
            <Warnings items={record.warnings} />
          </Stack>
          <Stack>
            <Section title="Exclusions used" empty="None came near these blocks.">
              {record.exclusions.map(({ id, name, overlayId, overlayName, bufferFeet }) => (
                <RelatedRow
                  key={`${overlayId} ${id}`}
                  name={`${name} · ${overlayName}`}
                  to={overlayId ? paths.overlay(overlayId) : paths.noSprayEntry(id)}
                >
                  {formatFeet(bufferFeet)}
                </RelatedRow>
              ))}
            </Section>
            <Section title="Plans">
              {record.plans.map(({ id, name }) => (
                <RelatedRow key={id} name={name} to={paths.plan(id)} />
              ))}
            </Section>
            <Section title="Blocks">
              {record.blocks.map(({ id, name }) => (
                <RelatedRow key={id} name={name} to={paths.site(id)} />
              ))}
            </Section>
          </Stack>
        </SimpleGrid>
      </Scroll>
    </Page>
  );
}

export const ExportScreen = () => (
  <WithRecord route={exportsApi.get}>{(record) => <ExportPage record={record} />}</WithRecord>
);
