import { IconFileExport } from '@tabler/icons-react';
import { exportList, exportsApi } from '../../../contract/exports';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { ExportList, ExportScreen } from './export-screens';

const { access } = exportsApi.get;

export const exportedFiles: Feature = {
  screens: [
    { path: 'treatmentplan/viewexports', access, Component: ExportList },
    { path: 'treatmentplan/viewexport/:id', access, Component: ExportScreen },
  ],
  lists: [{ list: exportList, entity: 'export', linkTo: paths.export }],
  menu: [
    {
      label: 'Exported files',
      icon: IconFileExport,
      to: paths.exports,
      section: 'Treatment',
      access,
    },
  ],
};
