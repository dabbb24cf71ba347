import { useEffect, useState } from 'react';
import type { MultiPolygon } from '../../../domain/geometry/types';
import type { ModeProps } from '../../map/registry';
import { roomyBox } from '../../map/side-map';
import { DrawMode } from '../../map/sketch/draw-mode';
import { useWorkspace } from '../../map/workspace/context';
import { Facts } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { useBlockSketch } from './use-block-sketch';

/** With a subject, draws a child of that block. */
export function DrawBlock({ subjectIds: [subjectId] }: ModeProps) {
  const { fit } = useWorkspace();
  const [geometry, setGeometry] = useState<MultiPolygon | null>(null);
  const sketch = useBlockSketch({
    value: geometry,
    onChange: setGeometry,
    parentId: subjectId ?? null,
  });
  const { parent, tool } = sketch;
  const parentBox = parent?.box;
  useEffect(() => parentBox && fit(roomyBox(parentBox)), [fit, parentBox]);
  const inherited = parent && {
    parentId: parent.id,
    siteTypeId: parent.siteTypeId,
    siteSubTypeId: parent.siteSubTypeId,
  };
  return (
    <DrawMode
      title={subjectId ? 'Create child block' : 'Create Block'}
      sketch={{
        ...sketch,
        tool: { ...tool, layers: [...sketch.parentLayers, ...(tool.layers ?? [])] },
      }}
      next={{ to: paths.addBlock, brought: { geometry, ...inherited } }}
    >
      {parent && <Facts items={{ 'Parent block': parent.name }} />}
      {sketch.parentNotice}
    </DrawMode>
  );
}
