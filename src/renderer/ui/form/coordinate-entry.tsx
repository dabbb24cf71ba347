import { Group, Input, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { type ClipboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import {
  type Angle,
  AXES,
  type Axis,
  COORDINATE_FORMATS,
  type CoordinateFormat,
  invalidAngle,
  isBlank,
  readAngle,
  readPair,
  writeAngle,
} from '../../../domain/coordinates';
import type { Position } from '../../../domain/geometry/types';
import { sameValue } from '../../../domain/merging';

const PARTS = [
  { name: 'degrees', mark: '°' },
  { name: 'minutes', mark: '′' },
  { name: 'seconds', mark: '″' },
];
const FORMAT_OPTIONS = Object.entries(COORDINATE_FORMATS).map(([value, { label }]) => ({
  value,
  label,
}));

interface AngleProps {
  axis: Axis;
  angle: Angle;
  isWrong: boolean;
  /** A fault is not shown while it is still being typed. */
  showsFault: boolean;
  onChange: (angle: Angle) => void;
}

function AngleFields({ axis, angle, isWrong, showsFault, onChange }: AngleProps) {
  const { label, positive, negative } = AXES[axis];
  const id = useId();
  const first = useRef<HTMLInputElement>(null);
  const fault = isWrong ? invalidAngle(axis) : '';
  useEffect(() => first.current?.setCustomValidity(fault), [fault]);
  return (
    <Input.Wrapper
      id={id}
      label={label}
      error={showsFault && fault}
      errorProps={{ role: 'alert', mt: 4 }}
    >
      <Group gap={6} wrap="nowrap">
        {PARTS.slice(0, angle.parts.length).map(({ name, mark }, index) => (
          <TextInput
            key={name}
            {...(index === 0 && { id, ref: first })}
            aria-label={`${label} ${name}`}
            flex={index === angle.parts.length - 1 ? 1.5 : 1}
            inputMode="decimal"
            autoComplete="off"
            rightSection={<Text c="dimmed">{mark}</Text>}
            rightSectionWidth={18}
            error={showsFault && isWrong}
            value={angle.parts[index]}
            onChange={(event) =>
              onChange({ ...angle, parts: angle.parts.with(index, event.currentTarget.value) })
            }
          />
        ))}
        <NativeSelect
          aria-label={`${label} hemisphere`}
          w={62}
          flex="none"
          data={[positive, negative]}
          value={angle.hemisphere}
          onChange={(event) => onChange({ ...angle, hemisphere: event.currentTarget.value })}
        />
      </Group>
    </Input.Wrapper>
  );
}

interface Props {
  value: Position | null;
  /** Null while what is typed is no position. The form around it will not then submit. */
  onChange: (value: Position | null) => void;
  /** The typing is over, so a map may go there. */
  onSettle?: (value: Position) => void;
  error?: ReactNode;
}

/** Latitude and longitude in any of three formats. A pair can be pasted into any of its boxes. */
export function CoordinateEntry({ value, onChange, onSettle, error }: Props) {
  const [format, setFormat] = useLocalStorage<CoordinateFormat>({
    key: 'coordinate-format',
    defaultValue: 'decimal',
    getInitialValueInEffect: false,
  });
  const [typed, setTyped] = useState<{
    angles: Record<Axis, Angle>;
    gave: Position | null;
    isLeft: boolean;
  } | null>(null);
  const own = typed && sameValue(typed.gave, value) ? typed : null;
  if (typed && !own) setTyped(null);
  const angles = own?.angles ?? {
    latitude: writeAngle('latitude', value?.[1], format),
    longitude: writeAngle('longitude', value?.[0], format),
  };
  const isEmpty = Object.values(angles).every(isBlank);

  function type(next: typeof angles) {
    const [x, y] = [readAngle('longitude', next.longitude), readAngle('latitude', next.latitude)];
    const gave: Position | null = x === null || y === null ? null : [x, y];
    setTyped({ angles: next, gave, isLeft: false });
    onChange(gave);
  }
  function leave() {
    if (!own || own.isLeft) return;
    setTyped({ ...own, isLeft: true });
    if (value) onSettle?.(value);
  }
  function paste(event: ClipboardEvent) {
    const pair = readPair(event.clipboardData.getData('text'));
    if (!pair) return;
    event.preventDefault();
    setTyped(null);
    onChange(pair);
    onSettle?.(pair);
  }
  return (
    <Stack
      gap={8}
      role="group"
      aria-label="Coordinates"
      onPaste={paste}
      onKeyDown={({ key }) => key === 'Enter' && leave()}
      onBlur={({ currentTarget, relatedTarget }) =>
        !currentTarget.contains(relatedTarget) && leave()
      }
    >
      <NativeSelect
        label="Coordinate format"
        data={FORMAT_OPTIONS}
        value={format}
        onChange={(event) => {
          setTyped(null);
          setFormat(event.currentTarget.value as CoordinateFormat);
        }}
      />
      {(['latitude', 'longitude'] as const).map((axis) => (
        <AngleFields
          key={axis}
          axis={axis}
          angle={angles[axis]}
          isWrong={!isEmpty && readAngle(axis, angles[axis]) === null}
          showsFault={own?.isLeft ?? false}
          onChange={(angle) => type({ ...angles, [axis]: angle })}
        />
      ))}
      {error && <Input.Error data-fault>{error}</Input.Error>}
    </Stack>
  );
}
