import { Button, Checkbox, Popover, ScrollArea, Stack } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { FilterOption } from './filter';

export function ChoiceMenu({
  label,
  options,
  chosen,
  onChange,
  showCount = true,
}: {
  label: string;
  options: FilterOption[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
  showCount?: boolean;
}) {
  const isOn = showCount && chosen.length > 0;
  return (
    <Popover position="bottom-start" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant={isOn ? 'light' : 'default'}
          fw={500}
          rightSection={<IconChevronDown size={14} />}
        >
          {isOn ? `${label}: ${chosen.length}` : label}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={0}>
        <ScrollArea.Autosize mah={360}>
          <Checkbox.Group value={chosen} onChange={onChange} aria-label={label}>
            <Stack gap={10} p="sm">
              {options.map((option) => (
                <Checkbox
                  key={option.value}
                  size="xs"
                  styles={{ label: { fontSize: 13 } }}
                  {...option}
                />
              ))}
            </Stack>
          </Checkbox.Group>
        </ScrollArea.Autosize>
      </Popover.Dropdown>
    </Popover>
  );
}
