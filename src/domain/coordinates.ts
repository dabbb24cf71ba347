import { sum } from './arrays';
import type { Position } from './geometry/types';
import { parseSignedPair } from './inputs';
import { round } from './units';

/** Each format's parts, and the decimals of its last one: all are good to about 10 cm. */
export const COORDINATE_FORMATS = {
  decimal: { label: 'Decimal degrees', parts: 1, decimals: 6 },
  seconds: { label: 'Degrees minutes seconds', parts: 3, decimals: 3 },
  minutes: { label: 'Degrees decimal minutes', parts: 2, decimals: 5 },
} as const;
export type CoordinateFormat = keyof typeof COORDINATE_FORMATS;

export const AXES = {
  latitude: { label: 'Latitude', most: 90, positive: 'N', negative: 'S', usual: 'N' },
  longitude: { label: 'Longitude', most: 180, positive: 'E', negative: 'W', usual: 'W' },
} as const;
export type Axis = keyof typeof AXES;

/** An angle as it is typed: degrees, then any minutes and seconds. */
export interface Angle {
  parts: string[];
  hemisphere: string;
}

export const isBlank = ({ parts }: Angle) => parts.every((part) => part.trim() === '');

export const invalidAngle = (axis: Axis) => `Please enter valid ${AXES[axis].label} value`;

/** Signed degrees, or null. The sign is the hemisphere's, whatever sign the parts have. */
export function readAngle(axis: Axis, { parts, hemisphere }: Angle): number | null {
  const numbers = parts.map((part, index) => {
    const unsigned = part.trim().replace(/^[-+−]/, '');
    const shape = index === parts.length - 1 ? /^(\d+(\.\d*)?|\.\d+)$/ : /^\d+$/;
    return shape.test(unsigned) ? Number(unsigned) : NaN;
  });
  const degrees = sum(numbers.map((number, index) => number / 60 ** index));
  if (!(degrees <= AXES[axis].most) || numbers.slice(1).some((number) => number >= 60)) return null;
  return round(hemisphere === AXES[axis].negative ? 0 - degrees : degrees, 7);
}

export function writeAngle(
  axis: Axis,
  degrees: number | undefined,
  format: CoordinateFormat,
): Angle {
  const { parts: length, decimals } = COORDINATE_FORMATS[format];
  if (degrees === undefined)
    return { parts: Array.from({ length }, () => ''), hemisphere: AXES[axis].usual };
  // Rounded once, in the smallest unit, so that 59.9999″ carries instead of reading 60″.
  const scale = 10 ** decimals;
  const ticks = Math.round(Math.abs(degrees) * 60 ** (length - 1) * scale);
  const parts = Array.from({ length }, (_, index) => {
    const unit = 60 ** (length - 1 - index) * scale;
    const rest = index === 0 ? ticks : ticks % (unit * 60);
    return String(index === length - 1 ? rest / scale : Math.floor(rest / unit));
  });
  return { parts, hemisphere: degrees < 0 ? AXES[axis].negative : AXES[axis].positive };
}

const WITH_HEMISPHERES = /^([\d\s.°'′"″]+)([NS])[\s,;]*([\d\s.°'′"″]+)([EW])$/;

/** A pasted pair, latitude first: "26.4, -81.4" or 26°24'00"N 81°24'00"W. Null if it is neither. */
export function readPair(text: string): Position | null {
  const signed = parseSignedPair(text);
  const match = WITH_HEMISPHERES.exec(text.trim().toUpperCase());
  const read = (axis: Axis, group: number) => {
    if (signed) return Math.abs(signed[axis]) <= AXES[axis].most ? signed[axis] : null;
    const parts = match?.[group]?.match(/[\d.]+/g);
    return parts && parts.length <= 3
      ? readAngle(axis, { parts, hemisphere: match?.[group + 1] ?? '' })
      : null;
  };
  const [latitude, longitude] = [read('latitude', 1), read('longitude', 3)];
  return latitude === null || longitude === null ? null : [longitude, latitude];
}

export const formatPosition = ([longitude, latitude]: Position) =>
  `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`;

/** Opens the phone's own navigation, where there is one. */
export const directionsUrl = (position: Position) =>
  `https://www.google.com/maps/dir/?api=1&destination=${formatPosition(position).replace(' ', '')}`;
