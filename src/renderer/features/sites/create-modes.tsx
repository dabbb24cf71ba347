import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { MultiLineString, Point, Position } from '../../../domain/geometry/types';
import { highlight } from '../../map/paint';
import { roomyBox } from '../../map/side-map';
import { DrawMode } from '../../map/sketch/draw-mode';
import { useSketch } from '../../map/sketch/use-sketch';
import { usePins } from '../../map/use-pins';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { Facts } from '../../ui/facts';
import { CoordinateEntry } from '../../ui/form/coordinate-entry';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { paths, returningToMap } from '../../ui/paths';
import { useKeys } from '../../ui/use-keys';
import { usePlacement } from './site-shape';

export function CreateSite() {
  const [navigate, { fit }] = [useNavigate(), useWorkspace()];
  const [position, setPosition] = useState<Position | null>(null);
  const [earlier, setEarlier] = useState<(Position | null)[]>([]);
  const [hasTried, setTried] = useState(false);
  const pin: Point | null = position && { type: 'Point', coordinates: position };
  const placement = usePlacement(pin);
  const drop = (next: Position) => {
    setEarlier([...earlier, position]);
    setPosition(next);
  };
  const undo = () => {
    setPosition(earlier.at(-1) ?? null);
    setEarlier(earlier.slice(0, -1));
  };
  const finish = () =>
    position
      ? void navigate(returningToMap(paths.addSiteAt(position)), { state: CARRIED })
      : setTried(true);
  useMapTool({
    ...usePins(position ? [position] : [], drop, setPosition),
    layers: pin ? highlight('pin', pin) : [],
  });
  useKeys({ 'ctrl+z': earlier.length > 0 && undo });
  return (
    <ModePanel
      title="Create Site"
      hasWork={pin !== null}
      complaint={hasTried && !pin ? 'Place the spot on the map using drawing tools' : null}
      actions={<Button onClick={finish}>Finish</Button>}
    >
      <Text c="dimmed" role="status">
        {!pin
          ? 'Please click on map, or enter coordinates.'
          : earlier.some(Boolean)
            ? 'As you spot multiple points in map, we are taking last point.'
            : 'Drag the pin to move it.'}
      </Text>
      <CoordinateEntry
        value={position}
        onChange={setPosition}
        onSettle={(at) => fit(roomyBox([...at, ...at]))}
      />
      {pin && <Facts items={{ Zone: placement.zone }} />}
      {pin && placement.warnings}
    </ModePanel>
  );
}

export function CreateLine() {
  const [geometry, setGeometry] = useState<MultiLineString | null>(null);
  return (
    <DrawMode
      title="Create Site Line"
      sketch={useSketch('MultiLineString', geometry, setGeometry)}
      next={{ to: paths.addSiteLine, brought: { geometry } }}
    />
  );
}
