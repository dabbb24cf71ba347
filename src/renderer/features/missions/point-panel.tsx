import { CloseButton, Group, Text } from '@mantine/core';
import type { Plan } from '../../../contract/plans';
import { type Fix, type Reading, toFahrenheit, toMph } from '../../../domain/missions/fixes';
import { compassPoint } from '../../../domain/missions/wording';
import { toWallClock } from '../../../domain/time';
import { formatNumber, round, toFeet } from '../../../domain/units';
import { useSettings } from '../../api/session';
import { useDates } from '../../ui/use-dates';
import classes from './missions.module.css';

const figure = (value: number, unit = '') => `${round(value, 2)}${unit}`;
const bearing = (degrees: number) => `${Math.round(degrees)}° ${compassPoint(degrees)}`;
const speed = (metresPerSecond: number) => `${formatNumber(toMph(metresPerSecond), 1)} mph`;

const READINGS: [Reading, string, (value: number) => string][] = [
  [
    'altitudeMetres',
    'Altitude',
    (metres) => `${formatNumber(toFeet(metres))} ft, ${formatNumber(metres, 3)} m`,
  ],
  ['speedMetresPerSecond', 'Ground speed', speed],
  ['trackDegrees', 'Track', bearing],
  ['crossTrack', 'Cross-track deviation', figure],
  ['differentialAge', 'Differential age', (seconds) => figure(seconds, ' s')],
  ['mph', 'MPH', figure],
  ['ounces', 'OZ', figure],
  ['windMetresPerSecond', 'Wind velocity', speed],
  ['windFromDegrees', 'Wind direction', bearing],
  [
    'celsius',
    'Temperature',
    (celsius) => `${formatNumber(toFahrenheit(celsius), 1)} °F, ${formatNumber(celsius, 2)} °C`,
  ],
  ['humidityPercent', 'Humidity', (percent) => figure(percent, '%')],
  ['pressure', 'Pressure', figure],
  ['offsetFeet', 'Offset', (feet) => figure(feet, ' ft')],
  ['offsetDegrees', 'Offset direction', bearing],
];

interface Props {
  plan: Plan;
  fix: Fix;
  title: string;
  otherHeaders: string[];
  onClose: () => void;
}

/** Every field has its row, so that they hold still during playback. */
export function PointPanel({ plan, fix, title, otherHeaders, onClose }: Props) {
  const [{ date, dateTime }, { TIME_ZONE }] = [useDates(), useSettings()];
  const instant = fix.time !== null && new Date(fix.time).toISOString();
  const rows: [string, string | false | null | undefined][] = [
    ['Spray time', instant && `${date(instant)} ${toWallClock(instant, TIME_ZONE).slice(11)}`],
    ['Scheduled time', plan.scheduledAt && dateTime(plan.scheduledAt)],
    ['Spray on', fix.spray === null ? 'Unknown' : fix.spray ? 'Yes' : 'No'],
    ['Latitude', fix.position[1].toFixed(6)],
    ['Longitude', fix.position[0].toFixed(6)],
    ...READINGS.map(([key, label, tell]): [string, string | undefined] => {
      const value = fix.readings[key];
      return [label, value === undefined ? undefined : tell(value)];
    }),
    ...otherHeaders.map((header, index): [string, string | undefined] => [
      header,
      fix.others[index],
    ]),
  ];
  return (
    <section aria-label="Mission file point">
      <Group justify="space-between" wrap="nowrap" gap={4}>
        <Text fw={600} truncate>
          {title}
        </Text>
        <CloseButton size="sm" aria-label="Close the point" onClick={onClose} />
      </Group>
      <dl className={classes.point}>
        {rows.map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value || '–'}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
