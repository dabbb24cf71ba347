import { ActionIcon, Badge, Button, Group, Menu, Text } from '@mantine/core';
import { IconChevronDown, IconLayoutSidebar, IconLogout } from '@tabler/icons-react';
import { Link } from 'react-router';
import { activitiesApi } from '../../contract/activities';
import { fullName } from '../../contract/users';
import { useCan, useSession } from '../api/session';
import { ActivityButton } from '../features/activities/activity-button';
import { ThemeToggle } from '../ui/theme-toggle';
import classes from './frame.module.css';

export function Header({ collapsed, onToggle }: { collapsed: boolean; onToggle: () => void }) {
  const { user, settings, demo } = useSession();
  const can = useCan();
  return (
    <header className={classes.header}>
      <ActionIcon
        variant="subtle"
        color="gray"
        onClick={onToggle}
        aria-label={collapsed ? 'Open the sidebar' : 'Collapse the sidebar'}
      >
        <IconLayoutSidebar size={18} stroke={1.7} />
      </ActionIcon>
      <Text fw={600} size="md" truncate>
        {settings.DISTRICT_NAME}
      </Text>
      {demo && (
        <Badge color="gray" flex="none">
          Demo
        </Badge>
      )}
      <Group ml="auto" gap={6} wrap="nowrap" flex="none">
        {can(activitiesApi.start) && <ActivityButton />}
        <ThemeToggle />
        <Menu position="bottom-end" width={200} withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button
              variant="subtle"
              color="gray"
              c="inherit"
              fw={500}
              px={8}
              rightSection={<IconChevronDown size={14} />}
            >
              Hello, {fullName(user)}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Label>{user.role}</Menu.Label>
            <Menu.Item component={Link} to="/signout" leftSection={<IconLogout size={16} />}>
              Sign out
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Group>
    </header>
  );
}
