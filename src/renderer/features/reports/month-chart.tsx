import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import type { ReportChart } from '../../../contract/core/report';
import { formatNumber } from '../../../domain/units';
import { AVERAGE, AXIS, BAR, LEGEND, TEAL, TIP } from '../../ui/chart-style';

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 2 });

interface Props {
  chart: ReportChart;
  onBar?: (index: number) => void;
}

export default function MonthChart({ chart: { title, labels, series, decimals }, onBar }: Props) {
  const rows = labels.map((label, index) => ({
    label,
    ...Object.fromEntries(series.map(({ values }, order) => [order, values[index]])),
  }));
  return (
    <ComposedChart responsive width="100%" height={200} data={rows} title={`${title}, by month`}>
      <CartesianGrid vertical={false} stroke={AXIS.stroke} />
      <XAxis {...AXIS} dataKey="label" scale="band" interval="equidistantPreserveStart" />
      <YAxis {...AXIS} width={48} tickFormatter={(value: number) => COMPACT.format(value)} />
      <Tooltip {...TIP} formatter={(value) => formatNumber(Number(value), decimals)} />
      <Legend {...LEGEND} itemSorter="dataKey" />
      {series.map(({ name }, order) =>
        order === 0 ? (
          <Bar
            {...BAR}
            key={name}
            dataKey="0"
            name={name}
            fill={TEAL}
            cursor={onBar && 'pointer'}
            onClick={({ payload }) => onBar?.(labels.indexOf((payload as (typeof rows)[0]).label))}
          />
        ) : (
          <Line {...AVERAGE} key={name} dataKey={String(order)} name={name} pointerEvents="none" />
        ),
      )}
    </ComposedChart>
  );
}
