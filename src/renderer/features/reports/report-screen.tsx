import { Box, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { TableFormat } from '../../../contract/core/list';
import type { Report } from '../../../contract/core/report';
import type { DeclaredReport } from '../../../contract/reports';
import { download } from '../../api/download';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure, Waiting } from '../../ui/states';
import { toastError } from '../../ui/toasts';
import { Card, Chart, Headline } from './figures';
import { ReportChoices, useReportQuery } from './report-choices';
import { ReportTableView } from './report-table';

const REPORTS_HOME = { label: 'Reports', to: paths.reports };

function Pictures({ report: { figures, charts, map } }: { report: Report }) {
  return (
    <>
      {figures.length > 0 && (
        <SimpleGrid type="container" cols={{ base: 1, '720px': 2 }} spacing="sm">
          {figures.map((figure, index) => (
            <Card key={figure.label} label={figure.label}>
              <Title order={2} size="h4">
                {figure.label}
              </Title>
              <Headline figure={figure} />
              {charts[index] && <Chart chart={charts[index]} />}
            </Card>
          ))}
        </SimpleGrid>
      )}
      {map && (
        <section aria-label="Map">
          <Title order={2} size="h4" mb={4}>
            Where the district treated
          </Title>
          <img
            alt="Where the district treated, and where samples were positive"
            src={`data:image/svg+xml,${encodeURIComponent(map)}`}
            style={{ width: '100%', maxWidth: 860, background: '#fff', padding: 8 }}
          />
        </section>
      )}
    </>
  );
}

export function ReportScreen({ report }: { report: DeclaredReport }) {
  const [query, can] = [useReportQuery(report), useCan()];
  const { data, error, refetch, isFetching } = useApi(report.preview, { query });
  const save = (format: TableFormat, table?: string) =>
    download(report.exports[format], { query: { ...query, table } });
  const button = (format: TableFormat, label: string) => (
    <ActionButton
      primary={format === 'pdf'}
      needs={report.exports[format]}
      icon={IconDownload}
      onClick={() => save(format)}
    >
      {label}
    </ActionButton>
  );
  return (
    <Page
      title={report.title}
      parent={REPORTS_HOME}
      actions={
        <>
          {button('pdf', 'PDF')}
          {button('xlsx', 'Excel')}
        </>
      }
    >
      <ReportChoices report={report} />
      {error ? (
        <Box p={20}>
          <Failure onRetry={error.status === 400 ? undefined : refetch}>{error.detail}</Failure>
        </Box>
      ) : !data ? (
        <Waiting />
      ) : (
        <Scroll>
          <Stack gap="lg" aria-busy={isFetching}>
            {data.filters.length > 0 && <Text>Only {data.filters.join('; ')}</Text>}
            <Pictures report={data} />
            {data.tables.map((table) => (
              <ReportTableView
                key={table.key}
                table={table}
                onSaveCsv={
                  can(report.exports.csv)
                    ? () => void save('csv', table.key).catch(toastError)
                    : undefined
                }
              />
            ))}
          </Stack>
        </Scroll>
      )}
    </Page>
  );
}
