import { Button, Group, Select, TextInput } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import { formatAcres, formatNumber } from '../../../domain/units';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { Figures, RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import { Failure, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { FileDrop } from './file-drop';
import type { ImportState } from './use-import-source';

const NAMES_SHOWN = 6;

function CrsField({ state }: { state: ImportState }) {
  const [crs, setCrs] = useState(state.source?.crs ?? '');
  const apply = () => state.adjust({ crs: crs.trim() || undefined });
  return (
    <Group gap={8} align="start" wrap="nowrap">
      <TextInput
        flex={1}
        label="Coordinate system"
        description="Its EPSG code, such as 2236 for State Plane Florida East in feet."
        value={crs}
        onChange={(event) => setCrs(event.currentTarget.value)}
      />
      <Button variant="default" mt={25} onClick={apply}>
        Read again
      </Button>
    </Group>
  );
}

/** The file, the questions that it raises, the caller's own fields, and what would be added. */
export function SourceFields({
  state,
  noun,
  children,
}: {
  state: ImportState;
  noun: string;
  children: ReactNode;
}) {
  const { dateTime } = useDates();
  const { source, preview, problem } = state;
  const layers = problem?.layers ?? preview?.layers ?? [];
  const again =
    preview?.importedBefore &&
    `This same file was imported on ${dateTime(preview.importedBefore)}. Importing it again does not replace what it added.`;
  return (
    <>
      <FileDrop fileName={state.fileName} onFiles={(files) => state.choose(files)} />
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
          onChange={(layer) => state.adjust({ layer: layer ?? undefined, nameField: undefined })}
        />
      )}
      {(problem?.needs === 'crs' || source?.crs) && <CrsField state={state} />}
      {preview && (
        <>
          <Figures
            items={{
              [noun]: formatNumber(preview.count),
              'Acres, added up': formatNumber(preview.acres, 3),
            }}
          />
          <Warnings items={[...(again ? [again] : []), ...preview.notes]} />
          {preview.fields.length > 0 && (
            <Select
              label="Take names from"
              allowDeselect={false}
              placeholder="Number them"
              data={preview.fields}
              value={preview.nameField}
              onChange={(nameField) => state.adjust({ nameField: nameField ?? undefined })}
            />
          )}
          {children}
          <Section title={preview.count > NAMES_SHOWN ? `The first ${NAMES_SHOWN}` : 'In the file'}>
            {preview.sample.slice(0, NAMES_SHOWN).map(({ name, acres }, index) => (
              <RelatedRow key={index} name={name}>
                {acres > 0 && formatAcres(acres)}
              </RelatedRow>
            ))}
          </Section>
        </>
      )}
    </>
  );
}

export function SourceMap({ state: { preview }, colour }: { state: ImportState; colour: string }) {
  const features = useMemo(
    () => preview?.sample.map(({ geometry }) => ({ geometry })) ?? [],
    [preview],
  );
  const focus = useMemo(
    () => boxAround(features.map(({ geometry }) => boxOf(geometry))),
    [features],
  );
  const style = {
    fill: faded(colour, 0.3),
    line: colour === COLOURS.blockFill ? COLOURS.blockLine : colour,
    width: 1.2,
  };
  return <SideMap focus={focus} layers={[shapes('import', features, style)]} />;
}
