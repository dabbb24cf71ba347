import { type ReactNode, useState } from 'react';
import type { Master } from '../../../contract/masters';
import type { MultiPolygon } from '../../../domain/geometry/types';
import type { Blocker } from '../../../domain/rules/verdict';
import { SideMap } from '../../map/side-map';
import { SketchFigures, SketchToolbar } from '../../map/sketch/sketch-controls';
import { useSketch } from '../../map/sketch/use-sketch';
import { type Located, usePlace } from '../../map/use-place';
import { Narrow, Split } from '../../ui/page';
import { Failure } from '../../ui/states';
import type { MasterForm } from './master-fields';

interface Props {
  form: MasterForm;
  isLocked: boolean;
  /** The form, with whatever the map adds to it. */
  children: (extra?: { fields: ReactNode; blocker?: Blocker }) => ReactNode;
}

const Plain = ({ children }: Props) => <Narrow>{children()}</Narrow>;

function WithPlace({ form, isLocked, children }: Props) {
  const { map, fields } = usePlace(
    form.values as unknown as Located,
    form.errors,
    form.set,
    isLocked,
  );
  return <Split map={map}>{children({ fields })}</Split>;
}

function WithArea({ form, isLocked, children }: Props) {
  const geometry = form.values.geometry as MultiPolygon | null;
  const sketch = useSketch(
    'MultiPolygon',
    geometry,
    (next) => form.set({ geometry: next }),
    isLocked,
  );
  const [opening] = useState(geometry);
  const fields = (
    <>
      <SketchFigures sketch={sketch} />
      {form.errors.geometry && !form.problem && (
        <Failure>Please draw its boundary on the map.</Failure>
      )}
    </>
  );
  const map = (
    <SideMap focus={opening} tool={sketch.tool}>
      {!isLocked && <SketchToolbar sketch={sketch} noun="boundary" />}
    </SideMap>
  );
  return <Split map={map}>{children({ fields, blocker: sketch.blocker })}</Split>;
}

export function Layout({ master: { fields }, ...props }: Props & { master: Master }) {
  if ('geometry' in fields) return <WithArea {...props} />;
  return 'latitude' in fields ? <WithPlace {...props} /> : <Plain {...props} />;
}
