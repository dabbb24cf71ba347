import { at } from '../domain/arrays';
import { InputError } from '../domain/input-error';
import { nameSome } from '../domain/text';
import { cleanFeatures, fitsDegrees } from './clean-features';
import type { Feature, RawLayer, SourceFile } from './format';
import { checkCount, checkFileSize } from './limits';
import { type OpenedFile, openLayers } from './open-layers';

export interface ReadOptions {
  layer?: string | undefined;
  /** Overrides what the file says. */
  crs?: string | undefined;
  /** For a file that names no system and is plainly not in degrees. */
  fallbackCrs?: string | undefined;
  /** Read every layer when none is chosen: for exclusions, more is the safe side. */
  allLayers?: boolean;
}

export interface Reading {
  features: Feature[];
  notes: string[];
  /** The layers that there were to choose from. */
  layers: string[];
}

function chooseLayers({ layers, main }: OpenedFile, options: ReadOptions): (() => RawLayer)[] {
  const names = [...layers.keys()];
  const wanted = options.layer ?? (options.allLayers ? undefined : main);
  if (names.join() === '' || (!wanted && (names.length === 1 || options.allLayers))) {
    return [...layers.values()];
  }
  const chosen = [...layers].find(([name]) => name.toLowerCase() === wanted?.toLowerCase());
  if (chosen) return [chosen[1]];
  const cause = wanted ? `it has no layer called ${wanted}, only` : 'it has several layers,';
  throw new InputError(`${cause} ${nameSome(names, 10)}`, { needs: 'layer', layers: names });
}

/** The notes are complete once the last feature has been taken. */
function openLayer(layer: RawLayer, options: ReadOptions) {
  checkCount('features', layer.features.length);
  const notes = [...layer.notes];
  let crs = options.crs ?? layer.crs;
  if (options.crs && layer.crs)
    notes.push(`Read as ${options.crs}, whatever the file itself says.`);
  if (!crs && fitsDegrees(layer.features)) {
    crs = 'EPSG:4326';
    notes.push('The shapefile has no .prj file, so WGS 84 is assumed.');
  }
  crs ??= options.fallbackCrs ?? null;
  if (!crs) {
    throw new InputError('it has no .prj file and its coordinates are not degrees', {
      needs: 'crs',
    });
  }
  return {
    features: cleanFeatures(layer.features, crs, notes),
    notes,
    count: layer.features.length,
  };
}

function readLayer(layer: RawLayer, options: ReadOptions) {
  const { features, notes } = openLayer(layer, options);
  return {
    features: Array.from(features, ({ geometry, properties }) => ({ geometry, properties })),
    notes,
  };
}

/** One layer, a feature at a time, each with its number in the file. Its errors give only the cause. */
export function streamGis(file: SourceFile, options: Pick<ReadOptions, 'layer' | 'crs'>) {
  checkFileSize(file.bytes.length);
  const opened = openLayers(file);
  const layer = at(chooseLayers(opened, options), 0)();
  if (layer.features.length === 0) throw new InputError('it holds no shapes');
  return { ...openLayer(layer, options), layers: [...opened.layers.keys()] };
}

/** As `readGis`, but its errors give only the cause. */
export function readShapes(file: SourceFile, options: ReadOptions): Reading {
  checkFileSize(file.bytes.length);
  const opened = openLayers(file);
  let total = 0;
  const read = chooseLayers(opened, options)
    .map((open) => {
      const layer = open();
      checkCount('features', (total += layer.features.length));
      return layer;
    })
    .map((layer) => readLayer(layer, options));
  const features = read.flatMap((layer) => layer.features);
  if (features.length === 0) throw new InputError('it holds no shapes');
  return {
    features,
    notes: read.flatMap((layer) => layer.notes),
    layers: [...opened.layers.keys()],
  };
}

/**
 * Reads a shapefile, KML, KMZ, GeoJSON or job file into valid WGS 84 features. Readers below this
 * throw only the cause; it is put into a sentence with the file's name here.
 */
export function readGis(file: SourceFile, options: ReadOptions = {}): Reading {
  try {
    return readShapes(file, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Cannot read ${file.name}: ${error.message}.`, error.remedy);
  }
}
