import { ActionIcon, Checkbox, Text, Tooltip } from '@mantine/core';
import { IconFilterSearch } from '@tabler/icons-react';
import { memo } from 'react';

interface Props {
  id: string;
  title: string;
  isOn: boolean;
  count: string | undefined;
  isSearched: boolean;
  /** Opens its advanced search. `none` keeps the button's room, so that counts line up. */
  search: (() => void) | 'none' | undefined;
  onToggle: () => void;
}

/** There are thirty of these, and a tick in one must not wait for all the others to render. */
export const LayerRow = memo(function LayerRow(props: Props) {
  const { id, title, isOn, count, isSearched, search, onToggle } = props;
  return (
    <>
      <Checkbox label={<span>{title}</span>} checked={isOn} onChange={onToggle} />
      <Text c="dimmed" data-testid={`count-${id}`}>
        {count}
      </Text>
      {search === 'none' ? (
        <span style={{ width: 24, flex: 'none' }} />
      ) : (
        search && (
          <Tooltip label="Advanced search">
            <ActionIcon
              variant={isSearched ? 'light' : 'subtle'}
              color={isSearched ? 'teal' : 'gray'}
              size={24}
              aria-label={`Search ${title}`}
              onClick={search}
            >
              <IconFilterSearch size={15} />
            </ActionIcon>
          </Tooltip>
        )
      )}
    </>
  );
});
