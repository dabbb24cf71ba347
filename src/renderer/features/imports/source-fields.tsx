import { Button, Group, Select, TextInput } from '@mantine/core';
import { useMemo, useState } from 'react';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import type { Geometry } from '../../../domain/geometry/types';
import { shapes } from '../../map/layer';
import { faded } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { Failure, Warnings } from '../../ui/states';
import { FileDrop } from '../../ui/file-drop';
import type { ImportState } from './use-import-source';

function CrsField({
  chosen = '',
  apply,
}: {
  chosen?: string | undefined;
  apply: (crs: string | undefined) => void;
}) {
  const [crs, setCrs] = useState(chosen);
  return (
    <Group gap={8} align="start" wrap="nowrap">
      <TextInput
        flex={1}
        label="Coordinate system"
        description="Its EPSG code, such as 2236 for State Plane Florida East in feet."
        value={crs}
        onChange={(event) => setCrs(event.currentTarget.value)}
      />
      <Button variant="default" mt={25} onClick={() => apply(crs.trim() || undefined)}>
        Read again
      </Button>
    </Group>
  );
}

interface Props<Choices, Preview> {
  state: ImportState<Choices, Preview>;
  hint?: string | undefined;
  /** The choices that belong to one layer, as they are before any is made. */
  unchosen: Partial<Choices>;
}

/** The file, and the questions that opening it raises. */
export function SourceFields<Choices, Preview extends { layers: string[] }>({
  state,
  hint,
  unchosen,
}: Props<Choices, Preview>) {
  const { source, preview, problem } = state;
  const layers = problem?.layers ?? preview?.layers ?? [];
  return (
    <>
      <FileDrop fileName={state.fileName} hint={hint} onFiles={(files) => state.choose(files)} />
      {problem &&
        (problem.needs ? (
          <Warnings items={[problem.detail]} />
        ) : (
          <Failure>{problem.errors?.crs ?? problem.detail}</Failure>
        ))}
      {layers.length > 1 && (
        <Select
          label="Layer"
          withAsterisk
          allowDeselect={false}
          data={layers}
          value={source?.layer ?? (preview ? layers[0] : null)}
          onChange={(layer) => state.adjust({ ...unchosen, layer: layer ?? undefined })}
        />
      )}
      {(problem?.needs === 'crs' || source?.crs) && (
        <CrsField chosen={source?.crs} apply={(crs) => state.adjust({ crs })} />
      )}
    </>
  );
}

export function SourceMap({
  geometries,
  colour,
}: {
  geometries: Geometry[] | undefined;
  colour: string;
}) {
  const features = useMemo(() => geometries?.map((geometry) => ({ geometry })) ?? [], [geometries]);
  const focus = useMemo(
    () => boxAround(features.map(({ geometry }) => boxOf(geometry))),
    [features],
  );
  const style = { fill: faded(colour, 0.3), line: colour, width: 1.2 };
  return <SideMap focus={focus} layers={[shapes('import', features, style)]} />;
}
