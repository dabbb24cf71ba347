import { useLocalStorage } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { DesktopBanners } from '../features/desktop/banners';
import { Announcements } from '../features/inbox/announcements';
import { NextSteps } from '../features/setup/next-steps';
import { CurrentListContext } from '../ui/current-list';
import type { MenuEntry } from './feature';
import classes from './frame.module.css';
import { Header } from './header';
import { MapDrop } from './map-drop';
import { MissingLists } from './missing-lists';
import { Sidebar } from './sidebar';

/** Below this width, as on a tablet, the sidebar starts as icons only. */
const ROOMY_PIXELS = 1100;

export function Frame({ menu, children }: { menu: MenuEntry[]; children: ReactNode }) {
  const [collapsed, setCollapsed] = useLocalStorage({
    key: `sidebar-collapsed ${innerWidth < ROOMY_PIXELS ? 'narrow' : 'wide'}`,
    defaultValue: innerWidth < ROOMY_PIXELS,
    getInitialValueInEffect: false,
  });
  const [list, setList] = useState<string>();
  return (
    <div className={classes.frame}>
      <Sidebar menu={menu} list={list} collapsed={collapsed} />
      <Header menu={menu} collapsed={collapsed} onToggle={() => setCollapsed(!collapsed)} />
      <main className={classes.main}>
        <DesktopBanners />
        <MissingLists />
        <Announcements />
        <NextSteps />
        <div className={classes.screen}>
          <CurrentListContext value={setList}>{children}</CurrentListContext>
        </div>
      </main>
      <MapDrop />
    </div>
  );
}
