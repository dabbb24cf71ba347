export const METRES_PER_FOOT = 0.3048;
const METRES_PER_MILE = 1609.344;
const SQUARE_METRES_PER_ACRE = 4046.8564224;

export const toAcres = (squareMetres: number) => squareMetres / SQUARE_METRES_PER_ACRE;
export const fromAcres = (acres: number) => acres * SQUARE_METRES_PER_ACRE;
export const toSquareFeet = (squareMetres: number) => squareMetres / METRES_PER_FOOT ** 2;
export const toMiles = (metres: number) => metres / METRES_PER_MILE;
export const toFeet = (metres: number) => metres / METRES_PER_FOOT;

export const LENGTH_UNITS = {
  mi: { label: 'Miles', metres: METRES_PER_MILE, decimals: 3 },
  m: { label: 'Meters', metres: 1, decimals: 0 },
  ft: { label: 'Feet', metres: METRES_PER_FOOT, decimals: 0 },
};
export type LengthUnit = keyof typeof LENGTH_UNITS;

export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

const numberFormats = new Map<number, Intl.NumberFormat>();

export function formatNumber(value: number, decimals = 0): string {
  let format = numberFormats.get(decimals);
  if (!format) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    numberFormats.set(decimals, (format = new Intl.NumberFormat('en-US', digits)));
  }
  return format.format(value);
}

export const formatAcres = (acres: number) => `${formatNumber(acres, 3)} ac`;
export const formatFeet = (feet: number) => `${formatNumber(feet, feet % 1 ? 2 : 0)} ft`;

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const amount = bytes / 1000 ** power;
  return `${formatNumber(amount, power > 0 && amount < 10 ? 1 : 0)} ${['bytes', 'kB', 'MB', 'GB', 'TB'][power]}`;
}
