import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  ALTITUDE_LABELS,
  COLUMN_LABELS,
  OUNCES_LABELS,
  SPEED_LABELS,
  TEMPERATURE_LABELS,
  USUAL_GAP_SECONDS,
} from '../domain/missions/choices';
import { MOST_BUFFER_FEET } from '../domain/treatment/exclusions';
import type { MissionOptions } from './mission-report';
import { collect, numberBetween, say, warn } from './options';

function addColumn(text: string, earlier: Record<string, string> = {}) {
  const [, field = '', header = ''] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (Object.hasOwn(COLUMN_LABELS, field)) return { ...earlier, [field]: header };
  throw new InvalidArgumentError(
    `It must be FIELD=COLUMN, with one of ${Object.keys(COLUMN_LABELS).join(', ')}.`,
  );
}

const oneOf = (flags: string, help: string, labels: object) =>
  new Option(flags, help).choices(Object.keys(labels));

export function addMission(program: Command): void {
  program
    .command('mission')
    .description("work out what an aircraft's, a drone's or a truck's log sprayed")
    .argument('<file>', 'a CSV, Excel, shapefile, GeoJSON, GPX or KML log')
    .option(
      '--swath-ft <feet>',
      "the width of a pass (default: the log's own)",
      numberBetween(1, 5000),
    )
    .option('--blocks <file>', 'the ground that was to be treated; may be repeated', collect)
    .option('--exclude <file>', 'the ground that was not; may be repeated', collect)
    .option(
      '--buffer-ft <feet>',
      'the distance to keep from exclusions',
      numberBetween(0, MOST_BUFFER_FEET),
      0,
    )
    .option('--drift <file>', 'polygons of where the spray drifted; may be repeated', collect)
    .option('--min-wind-mph <mph>', "the label's lowest wind", numberBetween(0, 150))
    .option('--max-wind-mph <mph>', "the label's highest wind", numberBetween(0, 150))
    .option('--aerial-adulticide', 'label coverage without offset or drift as flight path')
    .option('--map <field=column>', 'read a field from this column; may be repeated', addColumn)
    .option('--spray-on <values>', 'the values that mean "spray on", with commas; >0 is any flow')
    .option('--all-sprayed', 'count all of a log that has no spray column as sprayed')
    .option(
      '--time-zone <name>',
      'for times that give no offset',
      Intl.DateTimeFormat().resolvedOptions().timeZone,
    )
    .option('--date <yyyy-mm-dd>', 'for a log that gives only the time of day (default: today)')
    .option(
      '--max-gap-s <seconds>',
      'the longest gap that is sprayed across',
      numberBetween(1, 3600),
      USUAL_GAP_SECONDS,
    )
    .addOption(oneOf('--speed-unit <unit>', 'of Speed (default: mps)', SPEED_LABELS))
    .addOption(oneOf('--wind-unit <unit>', 'of the wind (default: mps)', SPEED_LABELS))
    .addOption(oneOf('--altitude-unit <unit>', 'default: m', ALTITUDE_LABELS))
    .addOption(oneOf('--temperature-unit <unit>', 'default: c', TEMPERATURE_LABELS))
    .addOption(oneOf('--ounces <meaning>', 'what OZ is (default: sinceLast)', OUNCES_LABELS))
    .option(
      '--output <file>',
      'also write the coverage as .geojson, .kml, .kmz or .zip (shapefile)',
    )
    .option('--json', 'print the figures as JSON')
    .action(async (file: string, options: MissionOptions & { json?: true }) => {
      const { describeMission, reportMission } = await import('./mission-report');
      const report = await reportMission(file, options);
      report.warnings.forEach(warn);
      say(options.json ? JSON.stringify(report, null, 2) : describeMission(report, options));
    });
}
