import { ActionIcon, Group, NativeSelect, Slider, Text } from '@mantine/core';
import { IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { toWallClock } from '../../../domain/time';
import { useSettings } from '../../api/session';
import type { LoadedTrack } from './use-tracks';

const TICK_MILLISECONDS = 100;
const SPEEDS = [1, 10, 60, 300].map((times) => ({ value: String(times), label: `${times}×` }));
/** A stop to reload is passed over, as if it took this long. */
const LONGEST_WAIT_MILLISECONDS = 30_000;

/** The time from a fix to the next. A log without times plays a fix a second. */
function waitAfter({ times }: LoadedTrack, index: number): number {
  const wait = (times[index + 1] ?? NaN) - (times[index] ?? NaN);
  return wait >= 0 ? Math.min(wait, LONGEST_WAIT_MILLISECONDS) : 1000;
}

interface Props {
  track: LoadedTrack;
  /** The fix that it has got to, if it has been started. */
  index: number | null;
  onMove: (index: number) => void;
}

export function Playback({ track, index, onMove }: Props) {
  const { TIME_ZONE } = useSettings();
  const [[isStarted, setStarted], [speed, setSpeed]] = [useState(false), useState('60')];
  const last = track.count - 1;
  const isPlaying = isStarted && index !== null && index < last;
  /** Goes on by some of the log's own time, and gives back what was too little for another fix. */
  const advance = useEffectEvent((milliseconds: number) => {
    let [next, left] = [index ?? 0, milliseconds];
    while (next < last && left >= waitAfter(track, next)) left -= waitAfter(track, next++);
    if (next !== index) onMove(next);
    return left;
  });
  useEffect(() => {
    if (!isPlaying) return;
    let [spare, before] = [0, performance.now()];
    // By the clock, so that a slow map skips frames and still keeps time.
    function tick() {
      const now = performance.now();
      [spare, before] = [advance(spare + (now - before) * Number(speed)), now];
    }
    const timer = setInterval(tick, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  function toggle() {
    if (index === null || index === last) onMove(0);
    setStarted(!isPlaying);
  }
  const time = track.times[index ?? last] ?? NaN;
  const Symbol = isPlaying ? IconPlayerPause : IconPlayerPlay;
  return (
    <Group gap="xs" wrap="nowrap">
      <ActionIcon variant="filled" aria-label={isPlaying ? 'Pause' : 'Play'} onClick={toggle}>
        <Symbol size={16} />
      </ActionIcon>
      <Slider
        flex={1}
        size="sm"
        label={null}
        thumbLabel="Playback position"
        max={last}
        value={index ?? last}
        onChange={(next) => {
          setStarted(false);
          onMove(next);
        }}
      />
      {!Number.isNaN(time) && (
        <Text size="xs">{toWallClock(new Date(time).toISOString(), TIME_ZONE).slice(11)}</Text>
      )}
      <NativeSelect
        size="xs"
        aria-label="Playback speed"
        data={SPEEDS}
        value={speed}
        onChange={({ currentTarget }) => setSpeed(currentTarget.value)}
      />
    </Group>
  );
}
