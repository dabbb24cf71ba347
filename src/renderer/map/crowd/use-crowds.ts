import { useMemo, useState } from 'react';
import { boxCovers } from '../../../domain/geometry/box';
import { multiLine } from '../../../domain/geometry/parts';
import type { Frame } from '../frame';
import { type Layer, shapes } from '../layer';
import { COLOURS, labelStyle } from '../paint';
import { perLayer, type ShownLayer } from '../shown-layers';
import type { Pointer } from '../tool';
import { crowdLayer } from './crowd-layer';
import { ICONS_ZOOM, type Mark, marksAt, marksOf, type Spider, spiderOf } from './marks';
import { useNames } from './use-names';

const LABELS_ZOOM = 17;
const MOST_LABELS = 250;
const FAINT = 0.2;

const marksIn = perLayer(marksOf);
const asPoint = ({ of, id }: Mark) => ({ layer: of.layer, id });

function useLabels(marks: Mark[], frame: Frame | null, edition: unknown): Layer[] {
  const labelled = useMemo(() => {
    if (!frame || frame.zoom < LABELS_ZOOM) return [];
    return marks
      .filter(
        ({ of, count, position }) =>
          count === 1 && of.look.showLabels && boxCovers(frame.box, [...position, ...position]),
      )
      .slice(0, MOST_LABELS);
  }, [marks, frame]);
  const nameOf = useNames(labelled.map(asPoint), edition);
  return useMemo(() => {
    const points = labelled.map((mark) => ({
      geometry: { type: 'Point' as const, coordinates: mark.position },
      label: { ...labelStyle(nameOf(asPoint(mark)) ?? '', mark.of.look), isBelow: true },
    }));
    return [shapes('crowd-labels', points, ({ label }) => ({ label }))];
  }, [labelled, nameOf]);
}

/** Draws the layers of very many points for one view, and finds what the pointer is on. */
export function useCrowds(shown: ShownLayer[], frame: Frame | null, isFaint: boolean) {
  const zoom = frame?.zoom ?? 0;
  const marks = useMemo(
    () => (frame ? shown.flatMap((layer) => marksIn(layer, frame)) : []),
    [shown, frame],
  );
  const [opened, setOpened] = useState<Spider | null>(null);
  // It closes when its own layers change, and not when some other layer arrives.
  const isCurrent = opened?.zoom === zoom && opened.legs.every(({ of }) => shown.includes(of));
  const spider = isCurrent ? opened : null;
  const areSmall = zoom < ICONS_ZOOM;
  const isFaded = isFaint || shown.some(({ layer, count }) => layer.fadesCrowds && count);
  const layers = useMemo(() => {
    const crowd = crowdLayer('crowd', marks, areSmall, isFaded || spider ? FAINT : 1);
    if (!spider) return [crowd];
    const legs = multiLine(spider.legs.map(({ position }) => [spider.centre, position]));
    return [
      crowd,
      shapes('spider-legs', legs, { line: COLOURS.reference, width: 1.5 }),
      crowdLayer('spider', spider.legs, false),
    ];
  }, [marks, areSmall, isFaded, spider]);
  return {
    layers: [...layers, ...useLabels(marks, frame, shown)],
    /** While a spider is open, only its legs can be pointed at. */
    at: (pointer: Pointer) =>
      spider
        ? marksAt(spider.legs, pointer, zoom, false).slice(0, 1)
        : marksAt(marks, pointer, zoom, areSmall),
    /** Gives true if these marks lay on one another, and are now fanned out. */
    fanOut(under: Mark[]): boolean {
      if (spider && under.length === 1) return false;
      const next = spiderOf(under, zoom);
      setOpened(next);
      return next !== null;
    },
  };
}
