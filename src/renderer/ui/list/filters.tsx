import { Button, Popover, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconAdjustmentsHorizontal, IconSearch } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { AdvancedSearch, type FilterValues } from './advanced-search';
import { ChoiceMenu } from './choice-menu';
import type { Filter } from './filter';
import type { ListState } from './use-list-state';

const isInToolbar = (filter: Filter) => filter.type === 'choices' && !filter.advanced;

export function Filters({ filters, state }: { filters: Filter[]; state: ListState }) {
  const [isOpen, setOpen] = useState(false);
  const inAddress = state.get('search') ?? '';
  const [typed, setTyped] = useState(inAddress);
  const sent = useRef(inAddress);
  const search = useDebouncedCallback(
    (text: string) => state.set({ search: (sent.current = text) }),
    200,
  );
  // A link may change the search too.
  useEffect(() => {
    if (inAddress !== sent.current) setTyped((sent.current = inAddress));
  }, [inAddress]);
  const advanced = filters.filter((filter) => !isInToolbar(filter));
  const apply = (values: FilterValues) => {
    state.set(values);
    setOpen(false);
  };
  const inUse = advanced.filter(({ key }) => state.get(key)).length;
  return (
    <>
      <TextInput
        type="search"
        aria-label="Search"
        placeholder="Search"
        w={220}
        styles={{ input: { height: 32, minHeight: 32 } }}
        leftSection={<IconSearch size={15} />}
        value={typed}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value);
          search(value);
        }}
      />
      {filters.map(
        (filter) =>
          filter.type === 'choices' &&
          isInToolbar(filter) &&
          filter.options.length > 0 && (
            <ChoiceMenu
              key={filter.key}
              label={filter.label}
              options={filter.options}
              chosen={state.get(filter.key)?.split(',') ?? []}
              onChange={(chosen) => state.set({ [filter.key]: chosen.join() })}
            />
          ),
      )}
      <Popover
        opened={isOpen}
        onChange={setOpen}
        position="bottom-start"
        width={advanced.length > 10 ? 560 : 380}
        shadow="md"
        trapFocus
        returnFocus
      >
        <Popover.Target>
          <Button
            display={advanced.length > 0 ? undefined : 'none'}
            variant={inUse ? 'light' : 'default'}
            fw={500}
            leftSection={<IconAdjustmentsHorizontal size={15} />}
            onClick={() => setOpen(!isOpen)}
          >
            {inUse ? `Advanced: ${inUse}` : 'Advanced'}
          </Button>
        </Popover.Target>
        <Popover.Dropdown>
          <AdvancedSearch
            filters={advanced}
            start={state.get}
            onSearch={apply}
            onReset={() => apply(Object.fromEntries(advanced.map(({ key }) => [key, undefined])))}
            onClose={() => setOpen(false)}
          />
        </Popover.Dropdown>
      </Popover>
    </>
  );
}
