import { Button, Combobox, Group, Kbd, Modal, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue, useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { searchApi } from '../../contract/search';
import { searchKey } from '../../domain/text';
import { useDesktopEvents } from '../api/desktop';
import { useApi } from '../api/hooks';
import { isOffered, useSession } from '../api/session';
import { useDirectory } from '../ui/directory';
import { useWords } from '../ui/use-words';
import type { MenuEntry } from './feature';
import { FEATURES } from './features';
import classes from './frame.module.css';
import { SCREENS } from './screens';

const MOST_SCREENS = 8;
const FINDS = FEATURES.flatMap((feature) => feature.finds ?? []);

function useRecordsFound(query: string) {
  const [{ lists }, words] = [useDirectory(), useWords()];
  const [search] = useDebouncedValue(query.trim().slice(0, 200), 150);
  const {
    current = [],
    error,
    isFetching,
  } = useApi(searchApi.find, search ? { query: { search } } : null);
  const isBehind = search !== query.trim().slice(0, 200);
  const found = (isBehind ? [] : current).flatMap(({ id, name, list: path }) => {
    const { list, linkTo } = lists.find((known) => known.list.path === path) ?? {};
    return list && linkTo ? [{ label: name, kind: words(list.title), to: linkTo(id) }] : [];
  });
  return {
    found,
    note: error?.detail ?? (isBehind || isFetching ? 'Searching…' : 'No records found'),
  };
}

function Finder({ menu, close }: { menu: MenuEntry[]; close: () => void }) {
  const [session, navigate, words] = [useSession(), useNavigate(), useWords()];
  const [query, setQuery] = useState('');
  const { found, note } = useRecordsFound(query);
  const wanted = searchKey(query).split(' ');
  const screens = [
    ...menu.filter(({ outside }) => !outside),
    ...(query ? FINDS : []),
    ...SCREENS.map((screen) => ({
      ...screen,
      label: screen.title ?? '',
      to: `/app/${screen.path}`,
    })),
  ]
    .filter((screen) => screen.label && isOffered(session, screen))
    .map((screen) => ({ kind: '', keywords: '', ...screen, label: words(screen.label) }))
    .filter(({ label, keywords }) =>
      wanted.every((word) => searchKey(`${label} ${keywords}`).includes(word)),
    )
    .filter(({ to }, index, all) => all.findIndex((other) => other.to === to) === index)
    .sort((a, b) => (query ? a.label.length - b.label.length : 0));
  const results = [...screens.slice(0, MOST_SCREENS), ...found];
  const box = useCombobox({ opened: true });
  const selectFirst = useEffectEvent(box.selectFirstOption);
  const first = results[0]?.to;
  useEffect(() => void selectFirst(), [first, query]);
  const open = (to: string) => {
    close();
    void navigate(to);
  };
  return (
    <Combobox store={box} onOptionSubmit={open}>
      <Combobox.EventsTarget withExpandedAttribute>
        <TextInput
          size="md"
          variant="unstyled"
          aria-label="What to find"
          placeholder="A record, screen or action"
          leftSection={<IconSearch size={18} />}
          data-autofocus
          value={query}
          onChange={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && close()}
        />
      </Combobox.EventsTarget>
      <Combobox.Options
        className={classes.results}
        aria-label="Found"
        tabIndex={0}
        hidden={results.length === 0}
      >
        {results.map(({ label, kind, to }) => (
          <Combobox.Option key={to} value={to}>
            <Group justify="space-between" wrap="nowrap">
              <Text truncate>{label}</Text>
              <Text size="xs" flex="none">
                {kind}
              </Text>
            </Group>
          </Combobox.Option>
        ))}
      </Combobox.Options>
      {results.length === 0 && (
        <Text c="dimmed" ta="center" p="sm" role="status">
          {note}
        </Text>
      )}
    </Combobox>
  );
}

/** Ctrl+K: any screen, action or record, by name. */
export function Palette({ menu }: { menu: MenuEntry[] }) {
  const [isOpen, setOpen] = useState(false);
  useDesktopEvents(({ type }) => type === 'find' && setOpen(true));
  useHotkeys([['mod+K', () => setOpen(!isOpen)]], []);
  return (
    <>
      <Button
        variant="default"
        className={classes.search}
        c="dimmed"
        fw={400}
        justify="space-between"
        aria-label="Find anything"
        rightSection={
          <Kbd size="xs" visibleFrom="md">
            Ctrl K
          </Kbd>
        }
        onClick={() => setOpen(true)}
      >
        <IconSearch size={15} />
        &ensp;Find
      </Button>
      <Modal.Root
        opened={isOpen}
        onClose={() => setOpen(false)}
        size={600}
        yOffset="14dvh"
        transitionProps={{ duration: 0 }}
      >
        <Modal.Overlay backgroundOpacity={0.35} />
        <Modal.Content aria-label="Find anything" p={6}>
          {isOpen && <Finder menu={menu} close={() => setOpen(false)} />}
        </Modal.Content>
      </Modal.Root>
    </>
  );
}
