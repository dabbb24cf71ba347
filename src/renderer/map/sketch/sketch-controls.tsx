import { Button, Group, Stack, Switch, Text, Tooltip } from '@mantine/core';
import {
  IconArrowBackUp,
  IconCheck,
  IconCircleDashed,
  IconPlus,
  IconTrash,
  IconX,
} from '@tabler/icons-react';
import { lengthMetres, squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import { CROSSES_ITSELF } from '../../../domain/rules/blocks';
import { formatNumber, toAcres, toFeet, toMiles, toSquareFeet } from '../../../domain/units';
import { Figures, RelatedRow } from '../../ui/facts';
import { Failure } from '../../ui/states';
import { useWords } from '../../ui/use-words';
import classes from '../map.module.css';
import type { SketchControl } from './use-sketch';

function hintOf({ type, pen, canLift }: SketchControl, noun: string): string {
  if (!pen)
    return 'Drag a corner to move it, or a midpoint to add one. Pick a corner to remove it.';
  if (canLift)
    return `Click the ${type === 'MultiPolygon' ? 'first' : 'last'} point again, or press Enter, to end.`;
  if (pen.draws === 'hole') return `Click inside the ${noun}, around the ground to leave out.`;
  return pen.points.length > 0
    ? 'Click each corner in turn.'
    : `Please draw at least one ${type === 'MultiPolygon' ? noun : 'line'}: click its first point.`;
}

interface Props {
  sketch: SketchControl;
  /** What an area is called in the hints. */
  noun?: string;
}

export function SketchButtons({ sketch, noun = 'block' }: Props) {
  const words = useWords();
  const { pen, hasShapes } = sketch;
  const isArea = sketch.type === 'MultiPolygon';
  const buttons = [
    pen && {
      label: isArea ? 'Close outline' : 'End line',
      Icon: IconCheck,
      onClick: sketch.lift,
      disabled: !sketch.canLift,
    },
    pen && hasShapes && { label: 'Stop drawing', Icon: IconX, onClick: sketch.dropPen },
    !pen && {
      label: isArea ? 'Add polygon' : 'Add line',
      Icon: IconPlus,
      onClick: () => sketch.startPen('shape'),
    },
    !pen &&
      isArea && {
        label: 'Cut hole',
        Icon: IconCircleDashed,
        onClick: () => sketch.startPen('hole'),
      },
    { label: 'Undo', Icon: IconArrowBackUp, onClick: sketch.undo, disabled: !sketch.canUndo },
    sketch.removeCorner && { label: 'Remove corner', Icon: IconX, onClick: sketch.removeCorner },
    !pen && { label: 'Clear', Icon: IconTrash, onClick: () => sketch.replace(null) },
  ];
  return (
    <Stack gap={6}>
      <Group gap={6}>
        {buttons.map((button) => {
          if (!button) return null;
          const { label, Icon, ...props } = button;
          return (
            <Button
              key={label}
              variant="default"
              fw={500}
              px={9}
              leftSection={<Icon size={15} />}
              {...props}
            >
              {label}
            </Button>
          );
        })}
        <Tooltip label="Points jump to nearby corners, edges and sites. Hold Alt to place one freely.">
          <Group h={30} px={4}>
            <Switch
              size="xs"
              label="Snap"
              checked={sketch.snaps}
              onChange={() => sketch.setSnaps(!sketch.snaps)}
            />
          </Group>
        </Tooltip>
      </Group>
      <Text size="xs" c="dimmed">
        {words(hintOf(sketch, noun))}
      </Text>
    </Stack>
  );
}

/** The same buttons, floating on a form's map. */
export function SketchToolbar(props: Props) {
  return (
    <div className={classes.top}>
      <SketchButtons {...props} />
    </div>
  );
}

/** The size of the drawing, following the pointer. */
export function SketchFigures({ sketch }: { sketch: SketchControl }) {
  const { lines = [], polygons = [] } = sketch.live ? partsOf(sketch.live) : {};
  if (sketch.type === 'MultiLineString') {
    const metres = lengthMetres(lines);
    return (
      <Figures
        items={{
          Lines: String(lines.length),
          Feet: formatNumber(toFeet(metres), 2),
          Meters: formatNumber(metres, 2),
          Miles: formatNumber(toMiles(metres), 2),
        }}
      />
    );
  }
  if (sketch.faults.length > 0)
    return <Failure>{CROSSES_ITSELF} The red marks on the map show where.</Failure>;
  const size = (area: number) => ({
    Acres: formatNumber(toAcres(area), 3),
    'Square feet': formatNumber(toSquareFeet(area)),
  });
  return (
    <div>
      <Figures items={size(squareMetres(polygons))} />
      {polygons.length > 1 &&
        polygons.slice(0, 12).map((rings, index) => {
          const { Acres, 'Square feet': feet } = size(squareMetres([rings]));
          return (
            <RelatedRow key={index} name={`Polygon ${index + 1}`}>
              {Acres} ac · {feet} sq ft
            </RelatedRow>
          );
        })}
    </div>
  );
}
