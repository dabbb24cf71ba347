import { Checkbox, Group, NativeSelect, Stack } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Analysis, AsApplied } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { sum, toggled } from '../../../domain/arrays';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import { widerThan } from '../../../domain/geometry/measure';
import { multiPolygon } from '../../../domain/geometry/parts';
import type { Box } from '../../../domain/geometry/types';
import { COVERAGE_LOOKS, COVERAGE_PARTS, type CoveragePart } from '../../../domain/missions/looks';
import { fixAt } from '../../../domain/missions/packing';
import { formatNumber } from '../../../domain/units';
import { exclusionLayers } from '../../map/exclusion-layers';
import { shapes } from '../../map/layer';
import { SwatchPicture } from '../../map/legend';
import { COLOURS, faded, highlight } from '../../map/paint';
import type { MapTool } from '../../map/tool';
import { treatedLayer } from '../../map/treatment-map';
import { optionsOf } from '../../ui/form/fields';
import { Failure } from '../../ui/states';
import { Playback } from './playback';
import { PointPanel } from './point-panel';
import {
  fixUnder,
  partLayers,
  partOf,
  SPRAY_LOOKS,
  SPRAY_STATES,
  type SprayState,
} from './track-layers';
import { useTracks } from './use-tracks';

type Tick = CoveragePart | SprayState;

const OUTLINED_METRES = 4;

function groundLayers(analysis: Analysis, hidden: Tick[]) {
  const parts = COVERAGE_PARTS.filter((part) => !hidden.includes(part)).flatMap((part) => {
    const [{ colour, opacity, dashed }, ground] = [COVERAGE_LOOKS[part], analysis.shapes[part]];
    // An outline would make the hairline between two swaths look like a gap.
    const outlined = multiPolygon(dashed ? widerThan(OUTLINED_METRES, ground.coordinates) : []);
    return [
      shapes(`applied-${part}`, ground, { fill: faded(colour, opacity) }),
      shapes(`applied-${part}-edge`, outlined, { line: colour, width: 1, dashed }),
    ];
  });
  const exclusions = analysis.exclusions.map(({ geometry, ...properties }) => ({
    geometry,
    properties,
  }));
  return [
    ...parts,
    shapes('applied-blocks', analysis.outlines, { line: COLOURS.blockLine, width: 1.5 }),
    ...exclusionLayers('applied', exclusions),
  ];
}

function frameOf(
  plan: Plan,
  analysis: Analysis | null,
  tracks: { positions: Float64Array }[],
): Box {
  const starts = tracks.map(({ positions: [x = 0, y = 0] }): Box => [x, y, x, y]);
  const areas = analysis ? [analysis.outlines, analysis.shapes.sprayed, analysis.shapes.drift] : [];
  const boxes = [plan.geometry, ...areas].map(boxOf).filter(([west]) => Number.isFinite(west));
  // A ferry flight from the airstrip would shrink the blocks to a speck.
  return boxAround(analysis?.figures.sprayedAcres ? boxes : [...boxes, ...starts]);
}

/** A plan's tracks and coverage for any map, with their filters, playback and point panel. */
export function useMissionMap(plan: Plan, { files, analysis }: AsApplied) {
  const logs = files.filter(({ log }) => log);
  const { tracks, fault } = useTracks(logs.map(({ id }) => id));
  const [hidden, setHidden] = useState<Tick[]>([]);
  const [cursor, setCursor] = useState<{
    fileId: number;
    index: number | null;
    isPlayed?: boolean;
  }>();
  const parts = useMemo(
    () =>
      tracks
        .flatMap((track) => SPRAY_STATES.map((state) => partOf(track, state)))
        .filter(({ data }) => data.length > 0),
    [tracks],
  );
  const ground = useMemo(
    () => (analysis ? groundLayers(analysis, hidden) : [treatedLayer(plan.geometry)]),
    [analysis, hidden, plan.geometry],
  );
  const focus = useMemo(() => frameOf(plan, analysis, tracks), [plan, analysis, tracks]);

  const track = tracks.find(({ id }) => id === cursor?.fileId) ?? tracks[0];
  const index = track?.id === cursor?.fileId ? (cursor?.index ?? null) : null;
  const fix = track && index !== null ? fixAt(track, index) : null;
  const shown = parts.filter(({ state }) => !hidden.includes(state));
  const tool: MapTool = {
    layers: [
      ...ground,
      ...shown.flatMap((part) =>
        partLayers(part, part.track === track && cursor?.isPlayed ? index : null),
      ),
      ...(fix ? highlight('fix', { type: 'Point', coordinates: fix.position }) : []),
    ],
    onClick: (pointer) =>
      setCursor(fixUnder(shown, pointer) ?? (track && { fileId: track.id, index: null })),
  };

  const tickOf = (tick: Tick) => ({
    checked: !hidden.includes(tick),
    onChange: () => setHidden(toggled(hidden, tick)),
  });
  const filters = SPRAY_STATES.flatMap(
    (state): { tick: Tick; picture: ReactNode; label: string }[] => {
      const { label, colour, outline } = SPRAY_LOOKS[state];
      const total = sum(parts.map((part) => (part.state === state ? part.data.length : 0)));
      const picture = (
        <svg width={11} height={11} viewBox="0 0 24 24" aria-hidden>
          <path d={outline} fill={colour} />
        </svg>
      );
      return total > 0 || state !== 'unknown'
        ? [{ tick: state, picture, label: `${label} (${formatNumber(total)})` }]
        : [];
    },
  );
  const { colour: line, label: drift } = COVERAGE_LOOKS.drift;
  filters.push({
    tick: 'drift',
    label: drift,
    picture: <SwatchPicture swatch={{ shape: 'area', fill: line, line }} />,
  });

  const controls = files.length > 0 && (
    <Stack gap={8}>
      {fault && <Failure>The track cannot be shown. {fault}</Failure>}
      <Group gap="4px 14px" role="group" aria-label="Treatment plan file filter">
        {filters.map(({ tick, picture, label }) => (
          <Checkbox
            key={tick}
            size="xs"
            disabled={tick === 'drift' && logs.length === files.length}
            label={
              <Group component="span" gap={4} wrap="nowrap">
                {picture}
                {label}
              </Group>
            }
            {...tickOf(tick)}
          />
        ))}
      </Group>
      {track && logs.length > 1 && (
        <NativeSelect
          size="xs"
          aria-label="Log to play"
          data={optionsOf(logs)}
          value={track.id}
          onChange={({ currentTarget }) =>
            setCursor({ fileId: Number(currentTarget.value), index: null })
          }
        />
      )}
      {track && (
        <Playback
          key={track.id}
          track={track}
          index={index}
          onMove={(next) => setCursor({ fileId: track.id, index: next, isPlayed: true })}
        />
      )}
    </Stack>
  );
  const point = track && fix && (
    <PointPanel
      plan={plan}
      fix={fix}
      title={`Fix ${formatNumber((index ?? 0) + 1)} of ${formatNumber(track.count)}`}
      otherHeaders={track.otherHeaders}
      onClose={() => setCursor({ fileId: track.id, index: null })}
    />
  );
  return { tool, focus, controls, point, tickOf };
}

export type TickOf = ReturnType<typeof useMissionMap>['tickOf'];
