import { parse } from 'node:path';
import { unique } from '../domain/arrays';
import { FILE_FORMATS, type FileFormat } from '../domain/file-formats';
import { InputError } from '../domain/input-error';
import { convert, readExclusions } from '../formats/convert';
import { readGis } from '../formats/read-gis';
import { checkNotRead, readSource, writeWhole } from './files';

export interface ConvertOptions {
  exclude?: string[];
  bufferFt: number;
  swathFt?: number;
  crs?: string;
  layer?: string;
}

const HINTS = { layer: 'choose one with --layer', crs: 'name the right system with --crs' };

export function formatOf(path: string): FileFormat {
  const formats = Object.keys(FILE_FORMATS) as FileFormat[];
  const format = formats.find(
    (key) => FILE_FORMATS[key].extension === parse(path).ext.toLowerCase(),
  );
  if (format) return format;
  throw new InputError(
    `Cannot write ${path}: its name must end in .job, .zip, .kml, .kmz or .geojson.`,
  );
}

function readInput(path: string, { crs, layer }: ConvertOptions) {
  try {
    return readGis(readSource(path), { crs, layer });
  } catch (error) {
    if (!(error instanceof InputError) || !error.remedy) throw error;
    throw new InputError(error.message.replace(/\.$/, `; ${HINTS[error.remedy.needs]}.`));
  }
}

/** Converts one file and returns the warnings. On failure the output is left as it was. */
export function convertFile(
  inputPath: string,
  outputPath: string,
  options: ConvertOptions,
): string[] {
  const { exclude = [], bufferFt } = options;
  const format = formatOf(outputPath);
  checkNotRead(outputPath, [inputPath, ...exclude]);
  const { features, notes } = readInput(inputPath, options);
  const exclusions = exclude.flatMap((path) => {
    const reading = readGis(readSource(path), { fallbackCrs: options.crs, allLayers: true });
    const shapes = readExclusions(reading, bufferFt);
    notes.push(...reading.notes.map((note) => `${parse(path).base}: ${note}`));
    return shapes;
  });
  if (bufferFt > 0 && exclude.length === 0)
    notes.push('--buffer-ft does nothing without --exclude.');
  // Guidance units expect job 101 to be in 101.job.
  const jobNumber = Number(/^0*([1-9]\d{0,2})$/.exec(parse(outputPath).name)?.[1] ?? 1);
  const written = convert(features, exclusions, format, {
    name: parse(inputPath).name,
    jobNumber,
    swathFeet: options.swathFt,
  });
  writeWhole(outputPath, written.bytes);
  return unique([...notes, ...written.notes]);
}
