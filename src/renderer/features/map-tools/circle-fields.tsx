import { Button, Group, SegmentedControl, Slider, Stack, Text, TextInput } from '@mantine/core';
import { IconCurrentLocation, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { MOST_RADIUS_METRES, siteMapApi } from '../../../contract/site-map';
import { at } from '../../../domain/arrays';
import type { Position } from '../../../domain/geometry/types';
import { LENGTH_UNITS, type LengthUnit, round, toMiles } from '../../../domain/units';
import { useCan } from '../../api/session';
import { CoordinateEntry } from '../../ui/form/coordinate-entry';
import { NumberField } from '../../ui/form/number-field';
import { useAttempt } from '../../ui/use-attempt';
import { useWords } from '../../ui/use-words';
import { findSites } from '../site-map/find-sites';
import type { CircleControl } from './use-circle';

const SLIDER = { min: 0.25, max: 3, step: 0.25 };
const MARKS = [0.25, 1, 2, 3].map((value) => ({ value, label: `${value} mi` }));

const whereAmI = () =>
  new Promise<Position>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve([round(coords.longitude, 6), round(coords.latitude, 6)]),
      () =>
        reject(
          new Error('This device gave no position. Please switch ON Location, if it has that.'),
        ),
      { enableHighAccuracy: true, timeout: 15_000 },
    ),
  );

function CentreFields({ circle }: { circle: CircleControl }) {
  const [words, hasSites] = [useWords(), useCan()(siteMapApi.matches)];
  const [siteIds, setSiteIds] = useState('');
  const [position, setPosition] = useState<Position | null>(null);
  const [bySite, byPosition, byLocation] = [useAttempt(), useAttempt(), useAttempt()];
  async function centreOnSite() {
    if (!siteIds.trim()) throw new Error('Please enter SiteId');
    if (siteIds.includes(',')) throw new Error('Invalid SiteId');
    const missing = /^\d+$/.test(siteIds.trim()) ? 'SiteId not found' : 'Invalid SiteId';
    circle.place({ centre: at(await findSites({ siteIds }, missing), 0).centre });
  }
  return (
    <Stack gap="sm">
      <Text c="dimmed">Please click on map to place the centre, or give it here.</Text>
      {hasSites && (
        <Group
          component="form"
          gap={6}
          align="start"
          wrap="nowrap"
          onSubmit={(event) => {
            event.preventDefault();
            void bySite.attempt(centreOnSite);
          }}
        >
          <TextInput
            flex={1}
            label={words('Site ID')}
            value={siteIds}
            error={bySite.fault}
            onChange={(event) => setSiteIds(event.currentTarget.value)}
          />
          <Button type="submit" variant="default" mt={24} h={34} loading={bySite.isBusy}>
            {words('Centre on site')}
          </Button>
        </Group>
      )}
      <Stack
        component="form"
        gap={8}
        onSubmit={(event) => {
          event.preventDefault();
          void byPosition.attempt(() => {
            if (!position) throw new Error('Invalid point selection');
            circle.place({ centre: position });
          });
        }}
      >
        <CoordinateEntry value={position} onChange={setPosition} error={byPosition.fault} />
        <Group gap={6}>
          <Button type="submit" variant="default">
            Centre there
          </Button>
          <Button
            variant="default"
            leftSection={<IconCurrentLocation size={16} />}
            loading={byLocation.isBusy}
            onClick={() =>
              void byLocation.attempt(async () => circle.place({ centre: await whereAmI() }))
            }
          >
            Centre on me
          </Button>
        </Group>
      </Stack>
      {byLocation.fault && (
        <Text c="var(--mantine-color-error)" role="alert">
          {byLocation.fault}
        </Text>
      )}
    </Stack>
  );
}

function RadiusFields({ circle }: { circle: CircleControl }) {
  const { radiusMetres, unit } = circle;
  const { metres, decimals } = LENGTH_UNITS[unit];
  // What was typed stands while it is no radius, and until the circle is changed some other way.
  const [typed, setTyped] = useState<{ value: number | null; over: string } | null>(null);
  const over = `${radiusMetres} ${unit}`;
  const unusable = typed?.over === over ? typed : null;
  return (
    <>
      <Group gap={6} align="start" wrap="nowrap">
        <NumberField
          label="Radius"
          flex={1}
          unit={unit}
          value={unusable ? unusable.value : round(radiusMetres / metres, decimals + 1)}
          error={unusable && 'Please enter a radius above 0, up to 10 miles'}
          onChange={(value) => {
            const isUsable = value !== null && value > 0 && value * metres <= MOST_RADIUS_METRES;
            setTyped(isUsable ? null : { value, over });
            if (isUsable) circle.set({ radiusMetres: value * metres });
          }}
        />
        <SegmentedControl
          size="xs"
          mt={25}
          aria-label="Unit"
          data={Object.entries(LENGTH_UNITS).map(([value, { label }]) => ({ value, label }))}
          value={unit}
          onChange={(chosen) => circle.set({ unit: chosen as LengthUnit })}
        />
      </Group>
      <Slider
        {...SLIDER}
        size="sm"
        mx={16}
        mb={20}
        flex="none"
        marks={MARKS}
        thumbLabel="Radius in miles"
        label={null}
        value={Math.min(SLIDER.max, Math.max(SLIDER.min, toMiles(radiusMetres)))}
        onChange={(miles) => circle.place({ radiusMetres: miles * LENGTH_UNITS.mi.metres })}
      />
    </>
  );
}

export function CircleFields({ circle }: { circle: CircleControl }) {
  const { centre } = circle;
  return (
    <>
      {centre ? (
        <Group justify="space-between" wrap="nowrap">
          <Text data-testid="centre">
            {centre[1].toFixed(6)}, {centre[0].toFixed(6)}
          </Text>
          <Button
            variant="default"
            px={8}
            leftSection={<IconX size={15} />}
            onClick={() => circle.set({ centre: null })}
          >
            New centre
          </Button>
        </Group>
      ) : (
        <CentreFields circle={circle} />
      )}
      <RadiusFields circle={circle} />
    </>
  );
}
