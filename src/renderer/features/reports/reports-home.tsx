import { SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconPackageExport } from '@tabler/icons-react';
import { dashboardApi } from '../../../contract/dashboard';
import { districtExportApi } from '../../../contract/district-export';
import { REPORTS } from '../../../contract/reports';
import { whyNotExportEverything } from '../../../domain/rules/parcels';
import { download } from '../../api/download';
import { useCan, useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { LinkTo } from '../../ui/link-to';
import { useLongWork } from '../../ui/long-work';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useWords } from '../../ui/use-words';
import { Card } from './figures';

function Offer({ title, about, to }: { title: string; about: string; to: string }) {
  const words = useWords();
  return (
    <Card label={words(title)}>
      <Title order={2} size="h4">
        <LinkTo to={to}>{words(title)}</LinkTo>
      </Title>
      <Text c="dimmed">{words(about)}</Text>
    </Card>
  );
}

function Everything() {
  const [work, settings] = [useLongWork(), useSettings()];
  const save = () => work.run((options) => download(districtExportApi.get, options));
  return (
    <Section title="Everything out">
      <Stack gap="xs" maw={640}>
        <Text c="dimmed">
          One zip of all the district’s records as CSV and GeoJSON, with their documents. It holds
          no password or token, but it does hold residents’ names and addresses. The audit log
          records who made it.
        </Text>
        <div>
          <ActionButton
            needs={districtExportApi.get}
            blocker={whyNotExportEverything(settings)}
            icon={IconPackageExport}
            onClick={save}
          >
            Export everything
          </ActionButton>
        </div>
        {work.progress}
      </Stack>
    </Section>
  );
}

export function ReportsHome() {
  const can = useCan();
  return (
    <Page title="Reports and dashboards">
      <Scroll>
        <SimpleGrid type="container" cols={{ base: 1, '560px': 2, '900px': 3 }} spacing="sm">
          {can(dashboardApi.get) && (
            <Offer
              title="Dashboard"
              about="Requests, acres, product, abundance and positives against earlier years."
              to={paths.dashboard}
            />
          )}
          {REPORTS.filter(({ preview }) => can(preview)).map((report) => (
            <Offer key={report.name} {...report} to={paths.report(report.name)} />
          ))}
        </SimpleGrid>
        {can(districtExportApi.get) && <Everything />}
      </Scroll>
    </Page>
  );
}
