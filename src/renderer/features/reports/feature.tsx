import { IconReportAnalytics } from '@tabler/icons-react';
import { districtExportApi } from '../../../contract/district-export';
import { REPORTS } from '../../../contract/reports';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { ReportScreen } from './report-screen';
import { ReportsHome } from './reports-home';

const access = { module: 'reports', right: 'list' } as const;

export const reports: Feature = {
  screens: [
    { path: 'reportsdashboards', access, Component: ReportsHome },
    { path: 'reports', access, Component: ReportsHome },
    ...REPORTS.map((report) => ({
      path: `reports/${report.name}`,
      title: report.title,
      access: report.preview.access,
      Component: () => <ReportScreen report={report} />,
    })),
  ],
  menu: [
    { label: 'Reports', icon: IconReportAnalytics, to: paths.reports, section: 'main', access },
  ],
  finds: [
    {
      label: 'Export everything',
      keywords: 'all records download zip',
      to: paths.reports,
      access: districtExportApi.get.access,
    },
  ],
};
