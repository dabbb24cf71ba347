import type { ImportSource } from '../../../contract/imports';
import { at, groupBy } from '../../../domain/arrays';
import { joinParts, multiPolygon, partsOf } from '../../../domain/geometry/parts';
import { mergeOverlaps } from '../../../domain/geometry/repair';
import { wind } from '../../../domain/geometry/rings';
import type { Geometry } from '../../../domain/geometry/types';
import { InputError } from '../../../domain/input-error';
import { whyNotAreaSize } from '../../../domain/rules/blocks';
import { count, nameSome, quoted } from '../../../domain/text';
import { type Placement, type Zone, zonePlacer } from '../../../domain/zones';
import { guessNameField, nameOf, textIn } from '../../../formats/attributes';
import { asExclusions } from '../../../formats/convert';
import { fieldsOf } from '../../../formats/fields';
import type { Feature, SourceFile } from '../../../formats/format';
import { readGis } from '../../../formats/read-gis';
import type { ImportKind } from './tables';

export interface ImportJob extends Omit<ImportSource, 'uploadId'> {
  kind: ImportKind;
  file: SourceFile;
  zones: Zone[];
}

interface Named {
  name: string;
  feature: Feature;
}

interface Shape {
  name: string;
  geometry: Geometry;
  bufferFeet: number;
  placement: Placement;
  texts?: { alertMessage: string; comments: string };
}

const names = (items: { name: string }[]) =>
  nameSome(
    items.map((item) => quoted(item.name)),
    3,
  );

/** A zone often comes as several features of one name, such as a mainland and its islands. */
function partedByName(all: Named[]) {
  return [...groupBy(all, ({ name }) => name.toLowerCase()).values()].map((same) => ({
    ...at(same, 0),
    ...joinParts(same.map(({ feature }) => partsOf(feature.geometry))),
  }));
}

function asAreas(all: Named[], { file, kind }: ImportJob, notes: string[]) {
  const noun = kind === 'zones' ? 'zone' : 'block';
  const parted =
    noun === 'zone'
      ? partedByName(all)
      : all.map((item) => ({ ...item, ...partsOf(item.feature.geometry) }));
  const areas = parted.filter(({ polygons }) => polygons.length > 0);
  if (areas.length === 0) {
    throw new InputError(`${file.name} holds only points or lines, and a ${noun} is an area.`);
  }
  const others = parted.filter(({ points, lines }) => points.length + lines.length > 0);
  if (others.length > 0) {
    notes.push(
      `Left out the points or lines of ${count(others.length, 'feature')} (${names(others)}).`,
    );
  }
  return areas.map(({ name, feature, polygons }) => {
    const merged = mergeOverlaps(polygons);
    if (merged !== polygons) notes.push(`Merged the overlapping parts of ${quoted(name)}.`);
    const blocker = whyNotAreaSize(merged, noun);
    if (blocker) throw new InputError(`${quoted(name)} in ${file.name}: ${blocker}`);
    return {
      name,
      geometry: multiPolygon(merged.map((rings) => wind(rings, 'anticlockwise'))),
      bufferFeet: 0,
      texts: {
        alertMessage: textIn(feature, /^alert([ _]?mes(sage)?)?$/i, 1000),
        comments: textIn(feature, /^(comments?|notes?|remarks)$/i, 4000),
      },
    };
  });
}

/** What a file would add. The preview and the import both come from here, so they agree. */
export function readShapes(job: ImportJob) {
  const { features, notes, layers } = readGis(job.file, job);
  const fields = fieldsOf(features).map(({ key }) => key);
  const nameField = job.nameField ?? guessNameField(features);
  if (nameField !== null && !fields.includes(nameField)) {
    throw new InputError(`${job.file.name} has no attribute called ${nameField}.`);
  }
  const stem = job.file.name.replace(/\.[^.]*$/, '').slice(0, 80);
  const all = features.map((feature, i) => ({
    feature,
    name: nameOf(feature, nameField, `${stem} ${i + 1}`),
  }));
  const place = zonePlacer(job.zones);
  const shapes = (job.kind === 'overlay' ? asExclusions(all, notes) : asAreas(all, job, notes)).map(
    (shape): Shape => ({ ...shape, placement: place(shape.geometry) }),
  );
  const outside = shapes.filter((shape) => shape.placement.outsideZones);
  if (outside.length > 0 && job.kind !== 'zones') {
    notes.push(
      `Outside every zone of the district: ${count(outside.length, 'shape')} (${names(outside)}).`,
    );
  }
  return { shapes, notes, layers, fields, nameField };
}
