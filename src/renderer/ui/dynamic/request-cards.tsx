import { ActionIcon, Alert, Anchor, Checkbox, Group, Paper, Radio, Stack } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconInfoCircle } from '@tabler/icons-react';
import { useState } from 'react';
import type { RequestCard } from '../../../contract/forms';
import { toggled } from '../../../domain/arrays';
import { toggleType, type TypeSelection } from '../../../domain/forms/type-selection';
import { DynamicForm, type DynamicFormProps } from './dynamic-form';

interface Props extends Omit<DynamicFormProps, 'fields'> {
  cards: RequestCard[];
  selection: TypeSelection;
  onSelect: (selection: TypeSelection) => void;
  /** Residents see hints and only the public types, and are not asked which type is primary. */
  isPublic: boolean;
  foldLabel?: string;
}

export const isAskedOf = (card: RequestCard, isPublic: boolean) =>
  !isPublic || (card.isPublic && !(card.hintReplacesForm && card.hintLink));

function Hint({ hint, hintLink }: RequestCard) {
  return (
    <Alert icon={<IconInfoCircle size={18} />} p="xs" role="note">
      {hint}{' '}
      {hintLink && (
        <Anchor href={hintLink} target="_blank" rel="noreferrer" underline="always" c="inherit">
          {hintLink.split('/')[2]}
        </Anchor>
      )}
    </Alert>
  );
}

/** A card for each type of service request, which opens on its questions when it is selected. */
export function RequestCards(props: Props) {
  const { cards, selection, onSelect, isPublic, foldLabel = 'Questions of', ...form } = props;
  const [folded, setFolded] = useState<number[]>([]);
  return cards
    .filter((card) => card.isPublic || !isPublic)
    .map((card) => {
      const { id, name } = card;
      const isSelected = selection.typeIds.includes(id);
      const hasHint = isPublic && Boolean(card.hint || card.hintLink);
      const questions = isAskedOf(card, isPublic) ? card.questions : [];
      const hasBody = isSelected && (hasHint || questions.length > 0);
      const isOpen = !folded.includes(id) || questions.some(({ key }) => form.errorOf(key));
      const Chevron = isOpen ? IconChevronUp : IconChevronDown;
      return (
        <Paper key={id} withBorder px="sm" py={8} role="group" aria-label={name}>
          <Group wrap="nowrap" gap="sm" mih={28}>
            <Checkbox
              flex={1}
              label={name}
              checked={isSelected}
              onChange={() => onSelect(toggleType(selection, id))}
            />
            {isSelected && !isPublic && (
              <Radio
                size="xs"
                label="Set as Primary"
                checked={selection.primaryId === id}
                onChange={() => onSelect({ ...selection, primaryId: id })}
              />
            )}
            {hasBody && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`${foldLabel} ${name}`}
                aria-expanded={isOpen}
                onClick={() => setFolded(toggled(folded, id))}
              >
                <Chevron size={16} />
              </ActionIcon>
            )}
          </Group>
          {hasBody && isOpen && (
            <Stack gap="sm" py={8}>
              {hasHint && <Hint {...card} />}
              <DynamicForm fields={questions} {...form} />
            </Stack>
          )}
        </Paper>
      );
    });
}
