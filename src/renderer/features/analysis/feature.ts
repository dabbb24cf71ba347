import { IconChartLine } from '@tabler/icons-react';
import { analysisApi } from '../../../contract/analysis';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { AnalysisScreen } from './analysis-screen';

const { access } = analysisApi.get;

export const analysis: Feature = {
  screens: [{ path: 'surveillance/analysis', access, Component: AnalysisScreen }],
  menu: [
    { label: 'Analysis', icon: IconChartLine, to: paths.analysis, section: 'Surveillance', access },
  ],
};
