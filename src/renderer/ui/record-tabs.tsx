import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './page.module.css';
import { useWords } from './use-words';

interface Tab {
  label: string;
  content: ReactNode;
}

interface RecordTabsProps {
  tabs: Tab[];
  /** Tabs that come first and share one form, which `frame` puts around them. Needs `value`. */
  form?: { tabs: Tab[]; frame: (panels: ReactNode) => ReactNode };
  /** From 1, when the address holds the tab. */
  value?: string;
  onChange?: (value: string) => void;
}

export function RecordTabs({ tabs, form, value, onChange }: RecordTabsProps) {
  const words = useWords();
  const inForm = form?.tabs.length ?? 0;
  const all = [...(form?.tabs ?? []), ...tabs];
  const known = value && (all[Number(value) - 1] ? value : '1');
  const panels = all.map(({ label, content }, index) => (
    <Tabs.Panel
      key={label}
      value={String(index + 1)}
      className={index < inForm ? classes.fields : classes.column}
    >
      {content}
    </Tabs.Panel>
  ));
  return (
    // Hidden tabs keep running, so that a form on one still guards its unsaved changes.
    <Tabs
      className={classes.column}
      defaultValue="1"
      value={known}
      onChange={(next) => next && onChange?.(next)}
      keepMountedMode="display-none"
    >
      <Tabs.List px={8}>
        {all.map(({ label }, index) => (
          <Tabs.Tab key={label} value={String(index + 1)} px={all.length > 4 ? 9 : undefined}>
            {words(label)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {form && (
        <div style={{ display: Number(known) > inForm ? 'none' : 'contents' }}>
          {form.frame(panels.slice(0, inForm))}
        </div>
      )}
      {panels.slice(inForm)}
    </Tabs>
  );
}
