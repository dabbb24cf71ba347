import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { lengthMetres, squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import { formatFeet, formatNumber, round, toFeet, toMiles } from '../../../domain/units';
import type { Drawn } from '../../map/sketch/sketch';
import { SketchButtons, SketchFigures } from '../../map/sketch/sketch-controls';
import { type SketchControl, useSketch } from '../../map/sketch/use-sketch';
import { useMapTool } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { Facts } from '../../ui/facts';

interface Props {
  title: string;
  type: Drawn['type'];
  /** Said on finishing with too few points. */
  tooFew: string;
  more?: (sketch: SketchControl) => ReactNode;
}

function Measure({ title, type, tooFew, more }: Props) {
  const [geometry, setGeometry] = useState<Drawn | null>(null);
  const [hasTried, setTried] = useState(false);
  const sketch = useSketch(type, geometry, setGeometry);
  useMapTool(sketch.tool);
  const finish = () => {
    setTried(!sketch.canLift);
    sketch.lift();
  };
  return (
    <ModePanel
      title={title}
      complaint={hasTried && sketch.pen && !sketch.canLift ? tooFew : null}
      actions={sketch.pen && <Button onClick={finish}>Finish</Button>}
    >
      <SketchButtons sketch={sketch} noun="area" />
      <SketchFigures sketch={sketch} />
      {more?.(sketch)}
    </ModePanel>
  );
}

export const MeasureDistance = () => (
  <Measure title="Measure Distance" type="MultiLineString" tooFew="Invalid line drawn" />
);

function areaFacts({ live, faults }: SketchControl) {
  if (!live || faults.length > 0) return null;
  const { polygons } = partsOf(live);
  const [area, around] = [squareMetres(polygons), lengthMetres(polygons.flat())];
  return (
    <Facts
      items={{
        'Square meters': formatNumber(area),
        'Square miles': formatNumber(toMiles(toMiles(area)), 4),
        Perimeter: `${formatFeet(round(toFeet(around), 0))} (${formatNumber(toMiles(around), 2)} mi)`,
      }}
    />
  );
}

export const MeasureArea = () => (
  <Measure
    title="Measure Area"
    type="MultiPolygon"
    tooFew="Please draw at least one polygon on map."
    more={areaFacts}
  />
);
