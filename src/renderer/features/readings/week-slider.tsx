import { ActionIcon, Anchor, Group, NativeSelect, Slider, Stack, Text } from '@mantine/core';
import { IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import {
  datesOfWeek,
  type MmwrWeek,
  mmwrWeekOf,
  weeksInYear,
} from '../../../domain/statistics/mmwr';
import { useDates } from '../../ui/use-dates';

const STEP_MILLISECONDS = 900;
const YEARS_OFFERED = 30;

interface Props {
  period: { from: string; to: string };
  onChange: (week: { from: string; to: string }) => void;
  onReset: () => void;
  /** A season that is playing waits until the week has been drawn. */
  isLoading: boolean;
}

/** Steps a map through a season, an MMWR week at a time. */
export function WeekSlider({ period, onChange, onReset, isLoading }: Props) {
  const { day, today } = useDates();
  const [isPlaying, setPlaying] = useState(false);
  const [now, { year, week }] = [mmwrWeekOf(today()), mmwrWeekOf(period.to)];
  const lastOf = (season: number) => (season === now.year ? now.week : weeksInYear(season));
  const show = (next: MmwrWeek) => onChange(datesOfWeek(next));
  const step = useEffectEvent(() =>
    week < lastOf(year) ? show({ year, week: week + 1 }) : setPlaying(false),
  );
  useEffect(() => {
    if (!isPlaying || isLoading) return;
    const timer = setTimeout(step, STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isPlaying, isLoading, week]);
  function toggle() {
    if (!isPlaying && week >= lastOf(year)) show({ year, week: 1 });
    setPlaying(!isPlaying);
  }
  const isOneWeek = datesOfWeek({ year, week }).from === period.from;
  const Symbol = isPlaying ? IconPlayerPause : IconPlayerPlay;
  return (
    <Stack gap={4} flex="none">
      <Group gap={8} wrap="nowrap">
        <ActionIcon size={30} aria-label={isPlaying ? 'Pause' : 'Play the season'} onClick={toggle}>
          <Symbol size={16} />
        </ActionIcon>
        <Slider
          flex={1}
          min={1}
          max={Math.max(2, lastOf(year))}
          thumbLabel="MMWR week"
          label={(value) => `Week ${value}`}
          value={week}
          onChange={(value) => show({ year, week: value })}
        />
        <NativeSelect
          size="xs"
          aria-label="Season"
          data={Array.from({ length: YEARS_OFFERED }, (_, ago) => String(now.year - ago))}
          value={year}
          onChange={({ currentTarget }) => {
            const season = Number(currentTarget.value);
            show({ year: season, week: Math.min(week, lastOf(season)) });
          }}
        />
      </Group>
      <Group justify="space-between" gap={8}>
        <Text size="xs" c="dimmed" role="status">
          {isOneWeek && `Week ${week}: `}
          {day(period.from)} to {day(period.to)}
        </Text>
        <Anchor
          component="button"
          type="button"
          size="xs"
          onClick={() => {
            setPlaying(false);
            onReset();
          }}
        >
          Latest
        </Anchor>
      </Group>
    </Stack>
  );
}
