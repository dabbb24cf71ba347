import { ActionIcon, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconMoon, IconSun } from '@tabler/icons-react';

export const useIsDark = () =>
  useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark';

export function ThemeToggle({ label }: { label?: string }) {
  const { setColorScheme } = useMantineColorScheme();
  const other = useIsDark() ? 'light' : 'dark';
  const Icon = other === 'light' ? IconSun : IconMoon;
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={label ?? `Switch to the ${other} theme`}
      onClick={() => setColorScheme(other)}
    >
      <Icon size={18} stroke={1.7} />
    </ActionIcon>
  );
}
