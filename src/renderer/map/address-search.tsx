import { CloseButton, Combobox, Loader, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { addressesApi, type Place } from '../../contract/addresses';
import { useApi, useSend } from '../api/hooks';
import { problemOf } from '../api/request';

const OUTSIDE = 'outside';
const LEAST_LETTERS = 3;

interface Props {
  label: string;
  value: string;
  description?: string | undefined;
  error?: ReactNode;
  onType: (text: string) => void;
  /** Null when the box is cleared. */
  onChoose: (place: Place | null) => void;
}

/** Offers the district's own addresses as they are typed, and asks outside only when told to. */
export function AddressSearch({ label, value, description, error, onType, onChoose }: Props) {
  const [send, box] = [useSend(), useCombobox()];
  const [search] = useDebouncedValue(value.trim(), 150);
  const isLong = search.length >= LEAST_LETTERS;
  const onFile = useApi(
    addressesApi.onFile,
    isLong && box.dropdownOpened ? { query: { search } } : null,
  ).data;
  const [outside, setOutside] = useState<{ of: string; places?: Place[]; problem?: string }>();
  const answer = outside?.of === value ? outside : undefined;
  const places = answer?.places?.length ? answer.places : (onFile ?? []);

  async function lookUp() {
    setOutside({ of: value });
    try {
      const found = await send(addressesApi.lookUp, { body: { search: value } });
      if (found.length === 0) throw new Error('No such address was found. Place the pin by hand.');
      setOutside({ of: value, places: found });
    } catch (failure) {
      setOutside({ of: value, problem: problemOf(failure).detail });
      box.closeDropdown();
    }
  }
  const isAsking = answer && !answer.places && !answer.problem;
  return (
    <Combobox
      store={box}
      onOptionSubmit={(chosen) => {
        if (chosen === OUTSIDE) return void lookUp();
        onChoose(places[Number(chosen)] ?? null);
        box.closeDropdown();
      }}
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          label={label}
          placeholder="Type to search"
          value={value}
          description={description}
          error={answer?.problem ?? error}
          rightSection={
            isAsking ? (
              <Loader size={14} />
            ) : (
              value && (
                <CloseButton
                  size="sm"
                  aria-label="Clear the address"
                  onClick={() => onChoose(null)}
                />
              )
            )
          }
          onChange={({ currentTarget: { value: text } }) => {
            onType(text);
            box.openDropdown();
            box.resetSelectedOption();
          }}
          onBlur={() => box.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={!isLong}>
        <Combobox.Options aria-label="Addresses">
          {places.map(({ address }, index) => (
            <Combobox.Option key={index} value={String(index)}>
              {address}
            </Combobox.Option>
          ))}
          {!answer?.places && (
            <Combobox.Option value={OUTSIDE} c="var(--mantine-color-anchor)">
              Look it up outside the district's files
            </Combobox.Option>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
