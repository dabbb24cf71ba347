import { Box, Group, Text, Tooltip, UnstyledButton } from '@mantine/core';
import { useDebouncedValue, useLocalStorage } from '@mantine/hooks';
import { IconChevronDown, IconChevronRight, IconChevronUp, IconLogout } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router';
import { groupBy, toggled } from '../../domain/arrays';
import { useSession, whyNotOpen } from '../api/session';
import { Logo } from '../ui/logo';
import { paths } from '../ui/paths';
import { useWords } from '../ui/use-words';
import type { MenuEntry } from './feature';
import classes from './frame.module.css';

/** As long as the sidebar takes to slide, so that its text is not laid out again on the way. */
const TEXT_DELAY_MILLISECONDS = 500;
const FOOTER = 'footer';

const SIGN_OUT: MenuEntry = {
  label: 'Sign out',
  icon: IconLogout,
  to: '/signout',
  section: 'footer',
  access: 'self',
};

/** Lists of sites share a path, and differ by the kind in their query. */
function screenAt(address: string): string {
  const [path, query] = address.replace(/;[^?]*/, '').split('?');
  return `${path} ${new URLSearchParams(query).get('skid') ?? 1}`;
}

/** The entry of the open screen or its list, or else that of its module, such as /app/master. */
function markedIn(menu: MenuEntry[], address: string, pathname: string): string | undefined {
  const module = pathname.split('/', 3).join('/');
  const screens = menu.map(({ to }) => screenAt(to));
  const within = screens.filter((screen) => screen.startsWith(`${module}/`));
  return [screenAt(address), screenAt(module), within.length === 1 ? within[0] : ''].find(
    (screen) => screens.includes(screen ?? ''),
  );
}

/** A long menu scrolls, and must still show where one is. */
const reveal = (link: HTMLElement | null) => link?.scrollIntoView({ block: 'nearest' });

interface EntryProps {
  entry: MenuEntry;
  iconOnly: boolean;
  here: string | undefined;
}

function Entry({ entry, iconOnly, here }: EntryProps) {
  const [session, label] = [useSession(), useWords()(entry.label)];
  // The menu holds only what is granted, so anything that will not open is under maintenance.
  const closure = whyNotOpen(session, entry);
  const outside = entry.outside?.(session.settings);
  const isHere = here === screenAt(entry.to);
  return (
    <Tooltip label={closure ?? label} position="right" disabled={!iconOnly && !closure}>
      <Link
        ref={isHere && entry.section !== FOOTER ? reveal : undefined}
        to={closure ? paths.maintenance : (outside ?? entry.to)}
        state={closure && { reason: closure }}
        {...(outside && !closure && { target: '_blank', rel: 'noreferrer' })}
        className={classes.entry}
        data-closed={closure !== null}
        aria-label={iconOnly ? label : undefined}
        aria-current={isHere ? 'page' : undefined}
      >
        <entry.icon size={18} stroke={1.7} aria-hidden />
        {!iconOnly && <span className={classes.label}>{label}</span>}
        {!iconOnly && !closure && entry.Count && <entry.Count />}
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
  const [{ pathname, search }, words] = [useLocation(), useWords()];
  const [folded, setFolded] = useLocalStorage<string[]>({
    key: 'sidebar-folded',
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const [isBare] = useDebouncedValue(collapsed, TEXT_DELAY_MILLISECONDS);
  const here = markedIn(menu, list ?? pathname + search, pathname);
  const sections = groupBy([...menu, SIGN_OUT], (entry) => entry.section);
  const shortcuts = sections.get(FOOTER) ?? [];
  sections.delete(FOOTER);
  const hasShortcuts = !folded.includes(FOOTER);
  return (
    <nav className={classes.sidebar} data-collapsed={collapsed} aria-label="Main">
      <Group h={48} px={5} gap={9} wrap="nowrap" flex="none">
        <Logo size={26} />
        {!isBare && (
          <Text fw={650} size="lg" className={classes.label}>
            Dipper
          </Text>
        )}
      </Group>
      {[...sections].map(([section, entries]) => {
        const isOpen = isBare || !folded.includes(section);
        const Chevron = isOpen ? IconChevronDown : IconChevronRight;
        return (
          <Box key={section} mb={10}>
            {section !== 'main' && !isBare && (
              <UnstyledButton
                className={classes.section}
                aria-expanded={isOpen}
                onClick={() => setFolded(toggled(folded, section))}
              >
                {words(section)}
                <Chevron size={12} />
              </UnstyledButton>
            )}
            {isOpen &&
              entries.map((entry) => (
                <Entry key={entry.label} entry={entry} here={here} iconOnly={isBare} />
              ))}
          </Box>
        );
      })}
      <div className={classes.shortcuts}>
        <UnstyledButton
          className={classes.section}
          aria-label="Shortcuts"
          aria-expanded={hasShortcuts}
          onClick={() => setFolded(toggled(folded, FOOTER))}
        >
          {!isBare && 'Shortcuts'}
          {hasShortcuts ? <IconChevronDown size={12} /> : <IconChevronUp size={12} />}
        </UnstyledButton>
        {hasShortcuts &&
          shortcuts.map((entry) => <Entry key={entry.to} entry={entry} here={here} iconOnly />)}
      </div>
    </nav>
  );
}
