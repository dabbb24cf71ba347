import {
  Alert,
  Anchor,
  Button,
  ColorSwatch,
  Group,
  Paper,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { type SyntheticEvent, useState } from 'react';
import type { Place } from '../../contract/addresses';
import type { Spraying } from '../../contract/residents';
import { distanceTo } from '../../domain/geometry/distance-to';
import { partsOf } from '../../domain/geometry/parts';
import type { Geometry, Position } from '../../domain/geometry/types';
import { searchKey } from '../../domain/text';
import { AddressField } from './address-field';
import { call, useAnswer } from './api';
import { LazyMap } from './lazy-map';
import { Positives } from './positives';
import classes from './residents.module.css';
import { explain, SPRAY_COLOURS, useVisit } from './visit';

const QUARTER_MILE_METRES = 402;

interface ListProps {
  sprayings: Spraying[];
  onShow: (geometry: Geometry) => void;
}

function Sprayings({ sprayings, onShow }: ListProps) {
  const { words, when } = useVisit();
  if (sprayings.length === 0) return <Text c="dimmed">{words.none}</Text>;
  return sprayings.map(({ id, state, kind, method, at, product, epaNumber, zones, geometry }) => (
    <Paper key={id} withBorder p="sm">
      <Text fw={600}>
        {words.states[state]} · {at && state !== 'postponed' ? when(at) : words.noDate}
      </Text>
      <Text>
        {words.kinds[kind]}, {words.methods[method]}
      </Text>
      <Text size="xs" c="dimmed">
        {[zones.join(', '), product, epaNumber && `EPA ${epaNumber}`].filter(Boolean).join(' · ')}
      </Text>
      <Anchor component="button" type="button" size="xs" onClick={() => onShow({ ...geometry })}>
        {words.showOnMap}
      </Anchor>
    </Paper>
  ));
}

function Verdict({ pin, sprayings, onShow }: ListProps & { pin: Position }) {
  const { words } = useVisit();
  const within = (metres: number) =>
    sprayings.filter(({ geometry }) => distanceTo(pin, partsOf(geometry)) <= metres);
  const [inside, near] = [within(0), within(QUARTER_MILE_METRES)];
  const found = inside.length > 0 ? inside : near;
  return (
    <>
      <Text fw={650} size="xl">
        {inside.length > 0 ? words.inside : near.length > 0 ? words.near : words.outside}
      </Text>
      {found.length > 0 && <Sprayings sprayings={found} onShow={onShow} />}
    </>
  );
}

/** The address that is found replaces what was typed, so a wrong match can be seen. */
async function findPlace(search: string): Promise<Place | undefined> {
  const onFile = await call('addresses', { search });
  const sole = onFile.length === 1 && searchKey(search).includes(' ') ? onFile[0] : undefined;
  const exact = onFile.find(({ address }) => searchKey(address) === searchKey(search));
  return exact ?? sole ?? (await call('lookUp', { body: { search } }))[0];
}

export function MapPage() {
  const { district, words } = useVisit();
  const { answer: sprayings, failure } = useAnswer('sprayings');
  const [address, setAddress] = useState('');
  const [pin, setPin] = useState<Position | null>(null);
  const [focus, setFocus] = useState<Geometry | null>(null);
  const [search, setSearch] = useState<'idle' | 'busy' | 'failed'>('idle');
  const [fault, setFault] = useState<string | null>(null);
  if (!district.showsMap) return <Title order={1}>{words.mapOff}</Title>;
  if (!sprayings)
    return failure ? <Alert color="red">{explain(failure, words)}</Alert> : <div aria-busy />;

  function go(text: string, place: Place | undefined) {
    setAddress(place?.address ?? text);
    setSearch('idle');
    setPin(place ? [place.longitude, place.latitude] : null);
    if (place) setFocus({ type: 'Point', coordinates: [place.longitude, place.latitude] });
  }
  async function check(event: SyntheticEvent) {
    event.preventDefault();
    setSearch('busy');
    setFault(null);
    const place = await findPlace(address).catch(
      (error: unknown) => void setFault(explain(error, words)),
    );
    if (place) go(address, place);
    else setSearch('failed');
  }
  const show = (geometry: Geometry) => {
    setFocus(geometry);
    document.querySelector(`.${classes.map}`)?.scrollIntoView({ block: 'nearest' });
  };
  const lists = [
    [
      words.planned,
      SPRAY_COLOURS.coming,
      sprayings.filter(({ state }) => state !== 'done').reverse(),
    ],
    [
      words.recent(district.recentDays),
      SPRAY_COLOURS.done,
      sprayings.filter(({ state }) => state === 'done'),
    ],
  ] as const;
  return (
    <div className={classes.mapPage}>
      <Stack
        component="form"
        gap="sm"
        style={{ gridArea: 'check' }}
        onSubmit={(event) => void check(event)}
      >
        <Title order={1}>{words.check}</Title>
        <AddressField
          value={address}
          error={search === 'failed' ? (fault ?? words.notFound) : undefined}
          onChange={go}
        />
        <Button type="submit" w="fit-content" loading={search === 'busy'}>
          {words.checkButton}
        </Button>
        <Stack gap="xs" role="status">
          {pin && <Verdict pin={pin} sprayings={sprayings} onShow={show} />}
        </Stack>
      </Stack>
      <LazyMap
        pin={pin}
        focus={focus}
        sprayings={sprayings}
        onPin={(position) => {
          go('', undefined);
          setPin(position);
        }}
      />
      <Stack gap="xs" pb="xl" style={{ gridArea: 'lists' }}>
        <Text size="xs" c="dimmed">
          {words.caveat}
        </Text>
        {lists.map(([title, colour, own]) => (
          <Stack key={title} gap="xs" mt="xs">
            <Group gap={8}>
              <ColorSwatch color={colour} size={14} radius={3} />
              <Title order={2}>{title}</Title>
            </Group>
            <Sprayings sprayings={own} onShow={show} />
          </Stack>
        ))}
        {district.showsPositives && <Positives />}
      </Stack>
    </div>
  );
}
