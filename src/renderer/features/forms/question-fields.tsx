import { Checkbox, Group, Select, Stack, Textarea, TextInput } from '@mantine/core';
import { OPTION_SOURCE_LABELS, type Question, type QuestionInput } from '../../../contract/forms';
import {
  DISPLAY_TYPE_LABELS,
  isText,
  retypedOptions,
  takesOptions,
} from '../../../domain/forms/fields';
import { type ValidatorName, VALIDATORS } from '../../../domain/inputs';
import { ChoiceField } from '../../ui/form/fields';
import { Pair } from '../../ui/form/pair';
import { tidied } from './drafted';

const VALIDATOR_LABELS = Object.fromEntries(
  Object.entries(VALIDATORS).map(([name, { label }]) => [name, label]),
) as Record<ValidatorName, string>;

interface Props {
  question: QuestionInput;
  saved: Question | undefined;
  earlier: Question[];
  /** Residents see it, some of them in Spanish. */
  isPublic: boolean;
  onChange: (changes: Partial<QuestionInput>) => void;
}

function Condition({ question: { parentKey, parentAnswer }, earlier, onChange }: Props) {
  const parents = earlier.filter(({ options }) => options.length > 0);
  if (parents.length === 0 && !parentKey) return null;
  return (
    <Pair>
      <Select
        label="Ask only when"
        placeholder="Always ask"
        clearable
        clearButtonProps={{ 'aria-label': 'Always ask' }}
        data={parents.map(({ key, label }) => ({ value: key, label }))}
        value={parentKey}
        onChange={(key) => onChange({ parentKey: key, parentAnswer: null })}
      />
      {parentKey && (
        <Select
          label="Is answered"
          withAsterisk
          data={parents.find(({ key }) => key === parentKey)?.options ?? []}
          value={parentAnswer}
          onChange={(answer) => onChange({ parentAnswer: answer })}
        />
      )}
    </Pair>
  );
}

export function QuestionFields(props: Props) {
  const { question, saved, onChange } = props;
  const { displayType, optionSource } = question;
  const typed = (key: 'label' | 'help' | 'link' | 'spanishLabel' | 'spanishHelp') => ({
    value: question[key],
    onChange: (event: { currentTarget: { value: string } }) =>
      onChange({ [key]: event.currentTarget.value }),
  });
  const ticked = (key: 'mandatory' | 'disabled' | 'sameMeaning') => ({
    checked: question[key],
    onChange: () => onChange({ [key]: !question[key] }),
  });
  return (
    <Stack gap="sm">
      <TextInput label="Question" withAsterisk autoFocus={!question.label} {...typed('label')} />
      {saved &&
        (saved.label !== question.label.trim() ||
          retypedOptions(saved.choices, tidied(question).choices).length > 0) && (
          <Checkbox
            label="It still means the same"
            description="Tick this for a mere correction. Otherwise earlier answers keep the earlier words."
            {...ticked('sameMeaning')}
          />
        )}
      <Pair>
        <ChoiceField
          label="Shown as"
          labels={DISPLAY_TYPE_LABELS}
          value={displayType}
          onChange={(type) => type && onChange({ displayType: type })}
        />
        {isText(displayType) && (
          <ChoiceField
            label="Accepts"
            placeholder="Any text"
            allowDeselect
            labels={VALIDATOR_LABELS}
            value={question.validators[0] ?? null}
            onChange={(name) => onChange({ validators: name ? [name] : [] })}
          />
        )}
        {takesOptions(displayType) && (
          <ChoiceField
            label="Options from"
            labels={OPTION_SOURCE_LABELS}
            value={optionSource}
            onChange={(source) => source && onChange({ optionSource: source })}
          />
        )}
        {displayType === 'button' && (
          <TextInput label="Opens" withAsterisk placeholder="https://" {...typed('link')} />
        )}
      </Pair>
      {takesOptions(displayType) && optionSource === 'own' && (
        <Textarea
          label="Options"
          description={
            displayType === 'checkbox'
              ? 'One a line. With none, it is a plain yes or no.'
              : 'One a line.'
          }
          autosize
          minRows={3}
          maxRows={10}
          value={question.choices.join('\n')}
          onChange={(event) => onChange({ choices: event.currentTarget.value.split('\n') })}
        />
      )}
      <TextInput label="Help text" {...typed('help')} />
      {props.isPublic && (
        <>
          <TextInput label="In Spanish" {...typed('spanishLabel')} />
          {takesOptions(displayType) && optionSource === 'own' && (
            <Textarea
              label="Its choices in Spanish"
              description="One a line, in the same order."
              autosize
              value={question.spanishChoices.join('\n')}
              onChange={({ currentTarget }) =>
                onChange({ spanishChoices: currentTarget.value.split('\n') })
              }
            />
          )}
          {question.help && <TextInput label="Its help in Spanish" {...typed('spanishHelp')} />}
        </>
      )}
      <Condition {...props} />
      <Group>
        {displayType !== 'button' && <Checkbox label="Mandatory" {...ticked('mandatory')} />}
        <Checkbox label="Read-only" {...ticked('disabled')} />
      </Group>
    </Stack>
  );
}
