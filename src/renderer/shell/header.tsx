import { ActionIcon, Badge, Button, Group, Menu, Text } from '@mantine/core';
import {
  IconChevronDown,
  IconKey,
  IconLayoutSidebar,
  IconLogout,
  IconUserCog,
} from '@tabler/icons-react';
import { Link } from 'react-router';
import { activitiesApi } from '../../contract/activities';
import { fullName } from '../../contract/users';
import { useCan, useSession } from '../api/session';
import { ActivityButton } from '../features/activities/activity-button';
import { AlertsButton } from '../features/alerts/alerts-button';
import { Bell } from '../features/inbox/bell';
import { openChangePassword } from '../features/passwords/change-password';
import { SharingButton } from '../features/tracking/sharing-button';
import { DistrictLogo } from '../ui/logo';
import { paths } from '../ui/paths';
import { ThemeToggle } from '../ui/theme-toggle';
import type { MenuEntry } from './feature';
import classes from './frame.module.css';
import { Palette } from './palette';

interface Props {
  menu: MenuEntry[];
  collapsed: boolean;
  onToggle: () => void;
}

export function Header({ menu, collapsed, onToggle }: Props) {
  const { user, settings, demo, logo } = useSession();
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
      {logo && <DistrictLogo checksum={logo} height={28} />}
      <Text fw={600} size="md" truncate>
        {settings.DISTRICT_NAME}
        <Text span c="dimmed" fw={400} ml={10}>
          {settings.DISTRICT_SUBTITLE}
        </Text>
      </Text>
      {demo && (
        <Badge color="gray" flex="none">
          Demo
        </Badge>
      )}
      <Group ml="auto" gap={6} wrap="nowrap" flex="none">
        <Palette menu={menu} />
        <SharingButton />
        {can(activitiesApi.start) && <ActivityButton />}
        <AlertsButton />
        <Bell />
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
            <Menu.Item
              component={Link}
              to={paths.preferences}
              leftSection={<IconUserCog size={16} />}
            >
              My preferences
            </Menu.Item>
            <Menu.Item onClick={openChangePassword} leftSection={<IconKey size={16} />}>
              Change password
            </Menu.Item>
            <Menu.Item component={Link} to="/signout" leftSection={<IconLogout size={16} />}>
              Sign out
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Group>
    </header>
  );
}
