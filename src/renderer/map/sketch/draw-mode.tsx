import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { returningToMap } from '../../ui/paths';
import { useMapTool } from '../workspace/context';
import { ModePanel } from '../workspace/panels';
import { SketchButtons, SketchFigures } from './sketch-controls';
import type { SketchControl } from './use-sketch';

interface Props {
  title: string;
  sketch: SketchControl;
  noun?: string;
  /** The form that Finish opens, and the values that it starts with. */
  next: { to: string; brought: object };
  children?: ReactNode;
}

/** A create mode that draws a shape and takes it to a form. */
export function DrawMode({ title, sketch, noun = 'block', next, children }: Props) {
  const navigate = useNavigate();
  const [hasTried, setTried] = useState(false);
  useMapTool(sketch.tool);
  const missing = `Please draw at least one ${sketch.type === 'MultiPolygon' ? 'polygon' : 'line'} on map.`;
  const blocker = sketch.blocker ?? (sketch.hasShapes ? null : missing);
  const finish = () =>
    blocker
      ? setTried(true)
      : void navigate(returningToMap(next.to), { state: { ...CARRIED, brought: next.brought } });
  return (
    <ModePanel
      title={title}
      hasWork={sketch.hasShapes || Boolean(sketch.pen?.points.length)}
      complaint={hasTried ? blocker : null}
      actions={<Button onClick={finish}>Finish</Button>}
    >
      <SketchButtons sketch={sketch} noun={noun} />
      <SketchFigures sketch={sketch} />
      {children}
    </ModePanel>
  );
}
