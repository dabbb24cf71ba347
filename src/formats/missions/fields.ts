import { InputError } from '../../domain/input-error';
import { COLUMN_LABELS, type LogColumn } from '../../domain/missions/choices';
import { quoted } from '../../domain/text';
import { asNumber, asText, type CellReader } from '../tables/cell-readers';

const DEGREES =
  /^([NSEW])? ?(-)?(\d+)[°: ] ?(\d+(?:\.\d+)?)['′:]? ?(\d+(?:\.\d+)?)?["″]? ?([NSEW])?$/i;
const LETTERED = /^([NSEW])? ?([-+−]?[\d.,]+) ?°? ?([NSEW])?$/i;

/** Decimal degrees, with or without a hemisphere's letter, or degrees, minutes and seconds. */
const asDegrees =
  (most: number, noun: string): CellReader<number> =>
  () =>
  (cell) => {
    // Degrees have no thousands, so a comma can only be the decimal mark.
    let value = Number(cell.replace(',', '.'));
    if (Number.isNaN(value)) {
      const [, before, minus, whole, minutes, seconds = 0, after] = DEGREES.exec(cell) ?? [];
      const [, first, plain = 'none', last] = LETTERED.exec(cell.normalize('NFKC')) ?? [];
      value = whole
        ? Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600
        : Number(plain.replace(',', '.').replace('−', '-'));
      if (minus || /[SW]/i.test([before, after, first, last].join())) value = -Math.abs(value);
    }
    if (Math.abs(value) <= most) return value;
    throw new InputError(`${quoted(cell)} is not a ${noun}`);
  };

/** Loggers write a number such as 3.4e38 for no reading. */
const LARGEST_READING = 1e15;

/** A sensor that drops out must not cost the fix its place on the map. */
const asReading: CellReader<number | null> = (column) => {
  const read = asNumber(column);
  let isTold = false;
  return (cell) => {
    try {
      const value = read(cell);
      if (Math.abs(value) < LARGEST_READING) return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    if (!isTold) column.warn(`${quoted(cell)} and anything else that is not a number is ignored`);
    isTold = true;
    return null;
  };
};

/** A shapefile cuts its field names to ten characters. */
const field = <T>(key: LogColumn, read: CellReader<T>, names: string, isNeeded = false) => ({
  label: COLUMN_LABELS[key],
  aliases: names.split(',').flatMap((name) => [name, name.slice(0, 10)]),
  isNeeded,
  read,
});
const reading = (key: LogColumn, names: string) => field(key, asReading, names);

export const LOG_FIELDS = {
  latitude: field('latitude', asDegrees(90, 'latitude'), 'Latitude,Lat,GPS Lat,Lat DD,Y', true),
  longitude: field(
    'longitude',
    asDegrees(180, 'longitude'),
    'Longitude,Long,Lon,Lng,GPS Lon,Lon DD,X',
    true,
  ),
  date: field('date', asText, 'POS_DATE,Date,GPS Date,UTC Date'),
  time: field(
    'time',
    asText,
    'IsoTime,POS_TIME,TimeOfPosition,Timestamp,DateTime,TIME,GPS Time,UTC Time,Local Time,When',
  ),
  spray: field('spray', asText, 'SPRAY_STAT,Spray Status,Spray State,Spray On,Spray,Spraying,Boom'),
  speed: reading('speed', 'Speed,GroundSpeed'),
  mph: reading('mph', 'MPH,Speed MPH'),
  ounces: reading('ounces', 'OZ,Ounces,Fl Oz'),
  altitude: reading('altitude', 'Altitude,Alt,Elevation,Ele,Height'),
  wind: reading('wind', 'WindVelocity,WindSpeed,Wind'),
  windFrom: reading('windFrom', 'WindDirection,Wind Dir,DIR_ALOFT'),
  temperature: reading('temperature', 'Temperature,Temp,ATemp'),
  humidity: reading('humidity', 'RelativeHumidity,Humidity,RH,HUM_ALOFT'),
  pressure: reading('pressure', 'BarometricPressure,Pressure'),
  track: reading('track', 'Track,Heading,Course'),
  crossTrack: reading('crossTrack', 'XTrackDeviation,XTrack,CrossTrack'),
  differentialAge: reading('differentialAge', 'DifferentialAge,AgeOfDgpsData'),
  offset: reading('offset', 'OffsetFT,Offset'),
  offsetDirection: reading('offsetDirection', 'OffsetDirection,Offset Dir'),
  swath: reading('swath', 'SwathWidth,Swath,Swath Ft'),
} satisfies Record<LogColumn, unknown>;
