import { Alert, Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import { IconGitMerge } from '@tabler/icons-react';
import {
  createContext,
  type KeyboardEvent,
  type ReactNode,
  useContext,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useNavigate } from 'react-router';
import { unique } from '../../../domain/arrays';
import type { Blocker } from '../../../domain/rules/verdict';
import { nameSome } from '../../../domain/text';
import { ReportTypingContext } from '../confirm';
import { fieldName, HistoryEntries } from '../history';
import { Footer, Scroll } from '../page';
import classes from '../page.module.css';
import { Failure } from '../states';
import { ReportUnsavedContext } from '../unsaved';
import { Message } from '../use-messages';
import { UnsavedGuard } from './unsaved-guard';
import type { FormState } from './use-record-form';

/** Why the last save failed. A conflict shows who changed what, and lets nobody's edit be lost. */
export function FormProblem({ form, canMerge = false }: { form: FormState; canMerge?: boolean }) {
  const { problem } = form;
  if (!problem) return null;
  if (!problem.edits) {
    return (
      <Failure>
        {problem.errors ? unique(Object.values(problem.errors)).join('. ') : problem.detail}
      </Failure>
    );
  }
  return (
    <Alert
      color="yellow"
      icon={<IconGitMerge size={18} />}
      title={problem.detail}
      p="xs"
      flex="none"
    >
      <Stack gap="xs">
        <HistoryEntries entries={problem.edits} />
        {canMerge && form.clashes.length > 0 && (
          <Text fw={600}>
            You changed this too, and yours would replace theirs:{' '}
            {nameSome(form.clashes.map(fieldName))}.
          </Text>
        )}
        {canMerge ? (
          <Group gap={8}>
            <Button variant="default" onClick={form.keepMine}>
              Keep my changes on top
            </Button>
            <Button variant="default" onClick={form.discard}>
              Drop my changes
            </Button>
          </Group>
        ) : (
          <Text>Close this, look at the record again, and retry.</Text>
        )}
      </Stack>
    </Alert>
  );
}

/** A field that is not ready, such as one whose file is still on its way, holds its form back. */
export const HoldContext = createContext<(reason: Blocker) => void>(() => undefined);

function useHold(blocker: Blocker) {
  const [reason, hold] = useState<Blocker>(null);
  return { held: blocker ?? reason, hold };
}

function saveOnCtrlEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

interface FormProps {
  form: FormState;
  submit?: string;
  /** Why it cannot be saved yet. */
  blocker?: Blocker;
  children: ReactNode;
}

interface PageFormProps extends FormProps {
  /** Where Cancel goes on a new record, or -1 for back. A saved one gets "Discard changes". */
  cancelTo?: string | -1 | undefined;
  /** Why the fields cannot be changed, if so. */
  readOnly?: Blocker;
  footer?: ReactNode;
}

/** A screen's form: its fields scroll, and its buttons stay in view. */
export function PageForm({
  form,
  submit = 'Save',
  blocker = null,
  cancelTo,
  readOnly = null,
  footer,
  children,
}: PageFormProps) {
  const navigate = useNavigate();
  const { held, hold } = useHold(blocker);
  const report = useContext(ReportUnsavedContext);
  useEffect(() => {
    report(form.isDirty);
    return () => report(false);
  }, [report, form.isDirty]);
  const element = useRef<HTMLFormElement>(null);
  const faults = Object.keys(form.errors).length;
  const known = useRef(0);
  useEffect(() => {
    if (faults > known.current)
      element.current
        ?.querySelector('[aria-invalid=true], [data-fault]')
        ?.scrollIntoView({ block: 'center' });
    known.current = faults;
  }, [faults]);
  const hasErrors = !form.problem && faults > 0;
  const note =
    held ??
    (hasErrors
      ? 'Please correct the marked fields.'
      : !cancelTo && !form.isDirty && 'No unsaved changes');
  return (
    <form
      ref={element}
      className={classes.column}
      onSubmit={held ? (event) => event.preventDefault() : form.submit}
      onKeyDown={saveOnCtrlEnter}
      noValidate
    >
      <UnsavedGuard hasUnsaved={form.hasUnsaved} onLeave={form.forget} />
      <Scroll>
        <Fieldset variant="unstyled" disabled={readOnly !== null}>
          <Stack gap={14}>
            <HoldContext value={hold}>{children}</HoldContext>
          </Stack>
        </Fieldset>
      </Scroll>
      <Footer>
        <FormProblem form={form} canMerge />
        {footer}
        {readOnly ? (
          <Text c="dimmed">{readOnly}</Text>
        ) : (
          <Group gap={8} wrap="nowrap">
            <Button
              type="submit"
              flex="none"
              loading={form.isSaving}
              disabled={held !== null || (!cancelTo && !form.isDirty)}
            >
              {submit}
            </Button>
            {cancelTo && (
              <Button
                variant="default"
                flex="none"
                onClick={() => void (cancelTo === -1 ? navigate(-1) : navigate(cancelTo))}
              >
                Cancel
              </Button>
            )}
            {!cancelTo && form.isDirty && (
              <Button variant="default" flex="none" onClick={form.discard}>
                Discard changes
              </Button>
            )}
            <Text size="xs" c={hasErrors ? 'var(--mantine-color-error)' : 'dimmed'} role="status">
              <Message>{note}</Message>
            </Text>
          </Group>
        )}
      </Footer>
    </form>
  );
}

export function DialogForm({
  form,
  submit = 'Save',
  blocker = null,
  onCancel,
  children,
}: FormProps & { onCancel?: (() => void) | undefined }) {
  const report = useContext(ReportTypingContext);
  useEffect(() => {
    report(form.isDirty);
    return () => report(false);
  }, [report, form.isDirty]);
  const { held, hold } = useHold(blocker);
  return (
    <form
      noValidate
      onSubmit={held ? (event) => event.preventDefault() : form.submit}
      onKeyDown={saveOnCtrlEnter}
    >
      <Stack gap="sm">
        <HoldContext value={hold}>{children}</HoldContext>
        <FormProblem form={form} />
        <Group gap={8} justify="end" wrap="nowrap">
          {held && (
            <Text size="xs" c="dimmed" mr="auto">
              <Message>{held}</Message>
            </Text>
          )}
          {onCancel && (
            <Button variant="default" flex="none" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <Button type="submit" flex="none" loading={form.isSaving} disabled={held !== null}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
