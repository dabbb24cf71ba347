import { Button, CloseButton, Group, Text } from '@mantine/core';
import { IconArrowBackUp, IconPlus } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { formatPosition } from '../../../domain/coordinates';
import { boxOf } from '../../../domain/geometry/box';
import type { Position } from '../../../domain/geometry/types';
import { shapes } from '../../map/layer';
import { COLOURS } from '../../map/paint';
import { roomyBox } from '../../map/side-map';
import { usePins } from '../../map/use-pins';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { RelatedRow } from '../../ui/facts';
import { CoordinateEntry } from '../../ui/form/coordinate-entry';
import { Section } from '../../ui/page';
import { useKeys } from '../../ui/use-keys';

const PIN = { radius: 10, fill: COLOURS.highlight, line: COLOURS.ink, width: 1.5 };
const NUMBER = { size: 11, colour: COLOURS.ink, halo: COLOURS.highlight };

function numberedPins(positions: Position[]) {
  const pins = positions.map((coordinates, index) => ({
    geometry: { type: 'Point' as const, coordinates },
    text: String(index + 1),
  }));
  return [
    shapes('batch', pins, PIN),
    shapes('batch-numbers', pins, ({ text }) => ({ label: { ...NUMBER, text, zooms: [0, 99] } })),
  ];
}

/** A batch's points: placed by clicks, moved by drags, and taken back one step at a time. */
export function useBatchPoints(positions: Position[], onChange: (positions: Position[]) => void) {
  const [past, setPast] = useState<Position[][]>([]);
  const commit = (next: Position[]) => {
    setPast([...past, positions]);
    onChange(next);
  };
  const undo = () => {
    onChange(past.at(-1) ?? positions);
    setPast(past.slice(0, -1));
  };
  const add = (position: Position) => commit([...positions, position]);
  const tool = usePins(positions, add, (position, index) =>
    onChange(positions.with(index, position)),
  );
  useMapTool({
    ...tool,
    layers: useMemo(() => numberedPins(positions), [positions]),
    onPress(pointer) {
      const isHeld = tool.onPress?.(pointer) ?? false;
      if (isHeld) commit(positions);
      return isHeld;
    },
  });
  useKeys({ 'ctrl+z': past.length > 0 && undo });
  return {
    positions,
    add,
    undo,
    canUndo: past.length > 0,
    remove: (index: number) => commit(positions.toSpliced(index, 1)),
  };
}

export function BatchPoints({
  positions,
  add,
  undo,
  canUndo,
  remove,
}: ReturnType<typeof useBatchPoints>) {
  const { fit } = useWorkspace();
  const [typed, setTyped] = useState<Position | null>(null);
  function addTyped() {
    if (!typed) return;
    add(typed);
    setTyped(null);
    fit(roomyBox(boxOf({ type: 'MultiPoint', coordinates: [...positions, typed] })));
  }
  return (
    <>
      <Text c="dimmed">
        Please click on map at each site, or enter its coordinates. Drag a point to move it.
      </Text>
      <div onKeyDown={({ key }) => key === 'Enter' && addTyped()}>
        <CoordinateEntry value={typed} onChange={setTyped} />
      </div>
      <Group gap={6}>
        <Button
          variant="default"
          leftSection={<IconPlus size={15} />}
          disabled={!typed}
          onClick={addTyped}
        >
          Add point
        </Button>
        <Button
          variant="default"
          leftSection={<IconArrowBackUp size={15} />}
          disabled={!canUndo}
          onClick={undo}
        >
          Undo
        </Button>
      </Group>
      <Section title={`Points: ${positions.length}`}>
        {positions.map((position, index) => (
          <RelatedRow key={index} name={`${index + 1}. ${formatPosition(position)}`}>
            <CloseButton
              size="sm"
              aria-label={`Remove point ${index + 1}`}
              onClick={() => remove(index)}
            />
          </RelatedRow>
        ))}
      </Section>
    </>
  );
}
