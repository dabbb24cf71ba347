import { Anchor, Text, TextInput, Title } from '@mantine/core';
import { IconFilterOff, IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { MASTERS } from '../../../contract/masters';
import { MASTER_GROUPS, type MasterKey } from '../../../contract/masters/lists';
import { searchKey } from '../../../domain/text';
import { useCan } from '../../api/session';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Empty } from '../../ui/states';
import { useWords } from '../../ui/use-words';
import classes from './masters.module.css';

export function MasterHub() {
  const [can, words] = [useCan(), useWords()];
  const [search, setSearch] = useState('');
  const groups = Object.entries(MASTER_GROUPS)
    .map(([heading, lists]) => ({
      heading,
      lists: (Object.keys(lists) as MasterKey[])
        .map((key) => MASTERS[key])
        .filter(
          ({ get, title, about }) =>
            can(get) && searchKey(words(`${title} ${about}`)).includes(searchKey(search)),
        ),
    }))
    .filter(({ lists }) => lists.length > 0);
  const finder = (
    <TextInput
      type="search"
      aria-label="Find a list"
      placeholder="Find a list"
      w={240}
      leftSection={<IconSearch size={15} />}
      value={search}
      onChange={(event) => setSearch(event.currentTarget.value)}
    />
  );
  return (
    <Page title="Master data" actions={finder}>
      {groups.length === 0 ? (
        <Empty icon={IconFilterOff} title="No lists found">
          None of the lists that your access group may see matches.
        </Empty>
      ) : (
        <Scroll>
          {groups.map(({ heading, lists }) => (
            <section key={heading}>
              <Title order={2}>{words(heading)}</Title>
              <div className={classes.cards}>
                {lists.map((master) => (
                  <div key={master.key} className={classes.card}>
                    <Anchor component={Link} to={paths.master(master)} fw={600}>
                      {words(master.title)}
                    </Anchor>
                    <Text size="xs" c="dimmed">
                      {words(master.about)}
                    </Text>
                  </div>
                ))}
              </div>
            </section>
          ))}
        </Scroll>
      )}
    </Page>
  );
}
