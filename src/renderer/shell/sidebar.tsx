import { Box, Group, Text, Tooltip } from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router';
import { groupBy } from '../../domain/arrays';
import { Logo } from '../ui/logo';
import type { MenuEntry } from './feature';
import classes from './frame.module.css';

const SIGN_OUT: MenuEntry = {
  label: 'Sign out',
  icon: IconLogout,
  to: '/signout',
  section: 'footer',
  access: 'self',
};

/** Lists of sites share a path, and differ by the kind in their query. */
function screenAt(address: string): string {
  const [path, query] = address.split('?');
  return `${path} ${new URLSearchParams(query).get('skid')}`;
}

function Entry({ entry, iconOnly, here }: { entry: MenuEntry; iconOnly: boolean; here: string }) {
  const isCurrent = screenAt(entry.to) === screenAt(here);
  return (
    <Tooltip label={entry.label} position="right" disabled={!iconOnly}>
      <Link
        to={entry.to}
        className={classes.entry}
        aria-label={iconOnly ? entry.label : undefined}
        aria-current={isCurrent ? 'page' : undefined}
      >
        <entry.icon size={18} stroke={1.7} aria-hidden />
        {!iconOnly && entry.label}
        {!iconOnly && entry.Count && <entry.Count />}
      </Link>
    </Tooltip>
  );
}

interface Props {
  menu: MenuEntry[];
  collapsed: boolean;
  /** The list that the open record belongs to. */
  list: string | undefined;
}

export function Sidebar({ menu, collapsed, list }: Props) {
  const { pathname, search } = useLocation();
  const here = list ?? pathname + search;
  const sections = groupBy([...menu, SIGN_OUT], (entry) => entry.section);
  const shortcuts = sections.get('footer') ?? [];
  sections.delete('footer');
  return (
    <nav className={classes.sidebar} data-collapsed={collapsed} aria-label="Main">
      <Group h={48} px={5} gap={9} wrap="nowrap" flex="none">
        <Logo size={26} />
        {!collapsed && (
          <Text fw={650} size="lg">
            Dipper
          </Text>
        )}
      </Group>
      {[...sections].map(([section, entries]) => (
        <Box key={section} mb={14}>
          {section !== 'main' && !collapsed && (
            <Text size="xs" c="dimmed" fw={550} px={9} mb={4}>
              {section}
            </Text>
          )}
          {entries.map((entry) => (
            <Entry key={entry.to} entry={entry} here={here} iconOnly={collapsed} />
          ))}
        </Box>
      ))}
      <div className={classes.shortcuts}>
        {shortcuts.map((entry) => (
          <Entry key={entry.to} entry={entry} here={here} iconOnly />
        ))}
      </div>
    </nav>
  );
}
