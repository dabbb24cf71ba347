import { Button, Radio, Stack, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { at } from '../../../domain/arrays';
import { useSettings } from '../../api/session';
import { Scroll } from '../../ui/page';
import { useAttempt } from '../../ui/use-attempt';
import { Message } from '../../ui/use-messages';
import { useWords } from '../../ui/use-words';
import { useRegistry } from '../registry';
import { useWorkspace } from './context';

export function SearchTab() {
  const [{ quickSearches }, { show }] = [useRegistry(), useWorkspace()];
  const [settings, words] = [useSettings(), useWords()];
  const [label, setLabel] = useState('');
  const [text, setText] = useState('');
  const { attempt, isBusy, fault, clear } = useAttempt();
  const kind = quickSearches.find((each) => each.label === label) ?? at(quickSearches, 0);
  return (
    <Scroll>
      <Stack
        component="form"
        gap="sm"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) void attempt(async () => show(await kind.find(text.trim(), settings)));
        }}
      >
        {quickSearches.length > 1 && (
          <Radio.Group
            label="Search by"
            value={kind.label}
            onChange={(chosen) => {
              setLabel(chosen);
              clear();
            }}
          >
            <Stack gap={8} mt={6}>
              {quickSearches.map((each) => (
                <Radio key={each.label} size="xs" value={each.label} label={words(each.label)} />
              ))}
            </Stack>
          </Radio.Group>
        )}
        <TextInput
          type="search"
          autoFocus
          label={words(`${kind.label} to find`)}
          placeholder={kind.placeholder}
          leftSection={<IconSearch size={15} />}
          value={text}
          error={fault && <Message>{fault}</Message>}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" loading={isBusy} w="fit-content">
          Find
        </Button>
      </Stack>
    </Scroll>
  );
}
