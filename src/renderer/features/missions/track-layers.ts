import { IconLayer } from '@deck.gl/layers';
import { at } from '../../../domain/arrays';
import { metresPerDegree } from '../../../domain/geometry/measure';
import { multiLine } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { SPRAY } from '../../../domain/missions/packing';
import { type Layer, shapes } from '../../map/layer';
import { COLOURS } from '../../map/paint';
import type { Pointer } from '../../map/tool';
import type { LoadedTrack } from './use-tracks';

/** Each outline is an SVG path in a box of 24, so that colour is never the only difference. */
export const SPRAY_LOOKS = {
  on: { label: 'Spray ON', colour: '#1f8a37', outline: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0' },
  off: { label: 'Spray OFF', colour: COLOURS.exclusion, outline: 'M12 2L23 21H1Z' },
  unknown: { label: 'Unknown', colour: '#1c7ed6', outline: 'M4 4H20V20H4Z' },
};
export type SprayState = keyof typeof SPRAY_LOOKS;
export const SPRAY_STATES = Object.keys(SPRAY_LOOKS) as SprayState[];

const CELL = 48;
const ICONS = Object.fromEntries(
  SPRAY_STATES.map((state, index) => [state, { x: index * CELL, y: 0, width: CELL, height: CELL }]),
);
let atlas: HTMLCanvasElement | undefined;

function paintAtlas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 3 * CELL, height: CELL });
  const pen = canvas.getContext('2d');
  for (const [index, state] of SPRAY_STATES.entries()) {
    if (!pen) break;
    const outline = new Path2D(SPRAY_LOOKS[state].outline);
    pen.setTransform(CELL / 24, 0, 0, CELL / 24, index * CELL, 0);
    pen.fillStyle = SPRAY_LOOKS[state].colour;
    pen.fill(outline);
  }
  return canvas;
}

const positionAt = ({ positions }: LoadedTrack, index: number): Position => [
  at(positions, 2 * index),
  at(positions, 2 * index + 1),
];

/** Past this many, the fixes touch and draw the path by themselves. */
const MOST_JOINED = 20_000;

/** One log's fixes of one state, as arrays that the graphics card is given once. */
export function partOf(track: LoadedTrack, state: SprayState) {
  const indexes = Uint32Array.from(track.sprays.keys()).filter(
    (one) => track.sprays[one] === SPRAY[state],
  );
  const value = new Float64Array(2 * indexes.length);
  indexes.forEach((one, place) => value.set(positionAt(track, one), 2 * place));
  const stretches = [...(track.count <= MOST_JOINED ? indexes : [])]
    .filter((one) => track.joins[one + 1] === 1)
    .map((one) => [positionAt(track, one), positionAt(track, one + 1)]);
  const data = { length: indexes.length, attributes: { getPosition: { value, size: 2 } } };
  return { track, state, indexes, data, path: multiLine(stretches) };
}

type Part = ReturnType<typeof partOf>;

/** Playback draws fewer of the same instances, so a frame uploads nothing. */
export function partLayers(
  { track, state, indexes, data, path }: Part,
  upTo: number | null,
): Layer[] {
  const id = `track-${track.id}-${state}`;
  const shown = upTo === null ? indexes.length : indexes.findLastIndex((one) => one <= upTo) + 1;
  const icons = new IconLayer({
    id,
    data,
    numInstances: shown,
    visible: shown > 0,
    iconAtlas: (atlas ??= paintAtlas()) as unknown as string,
    iconMapping: ICONS,
    getIcon: () => state,
    getSize: 16,
    sizeUnits: 'meters',
    sizeMinPixels: 4,
    sizeMaxPixels: 11,
    parameters: { depthCompare: 'always' },
  });
  const line = { line: SPRAY_LOOKS[state].colour, width: 0.8, dashed: state !== 'on' };
  return [shapes(`${id}-path`, upTo === null ? path : [], line), icons];
}

/** The fix nearest to a click, among those that are shown. */
export function fixUnder(parts: Part[], { position: [x, y], reachMetres }: Pointer) {
  const { east, north } = metresPerDegree(y);
  let [found, least]: [{ fileId: number; index: number } | null, number] = [null, reachMetres];
  for (const { track, indexes } of parts) {
    for (const index of indexes) {
      const [longitude, latitude] = positionAt(track, index);
      const metres = Math.hypot((longitude - x) * east, (latitude - y) * north);
      if (metres < least) [found, least] = [{ fileId: track.id, index }, metres];
    }
  }
  return found;
}
