import { type FormErrors, useForm } from '@mantine/form';
import { type SyntheticEvent, useContext, useEffect, useRef, useState } from 'react';
import type { z } from 'zod';
import type { Problem } from '../../../contract/core/problem';
import { HEADERS } from '../../../contract/core/route';
import { sameValue } from '../../../domain/merging';
import type { SendOptions } from '../../api/hooks';
import { problemOf, randomKey } from '../../api/request';
import { SessionContext } from '../../api/session';
import { useMessages } from '../use-messages';
import { clashesOf, type Draft, keepDraft, type Mergers, readDraft, rebase } from './drafts';
import { findUnreadable } from './unreadable';
import { ALREADY_SAVED, earlierFailure, isKeySpent, type Tries, UNANSWERED } from './failed-save';

interface Options<Values, Schema extends z.ZodType, Saved> {
  /** Names the draft that is kept while there are unsaved changes. */
  draft?: string;
  /** While one of these fields is changed, no draft is kept. */
  secrets?: string[];
  /** The saved record, or a blank one. When it changes, an untouched form follows it. */
  initial: Values;
  /** Work brought from another screen, which counts as unsaved from the start. */
  brought?: Partial<Values> | undefined;
  /** The contract's own schema, so the form and the server cannot disagree. */
  schema: Schema;
  /** Faults that the schema cannot see, by field. */
  check?: (values: Values) => FormErrors;
  /** The options carry an Idempotency-Key, which stays the same until a save succeeds. */
  save: (parsed: z.output<Schema>, options: SendOptions, values: Values) => Promise<Saved>;
  merge?: Mergers<NoInfer<Values>>;
  onSaved?: (saved: Saved) => void;
}

function errorsOf(issues: z.core.$ZodIssue[]): FormErrors {
  // A fault within a shape or a list of ids is its field's. One in a row of fields is that row's.
  const fieldOf = ({ path }: z.core.$ZodIssue) =>
    path.join('.').replace(/\.(coordinates|type)(\..*)?$|\.\d+$/, '');
  return Object.fromEntries(issues.toReversed().map((issue) => [fieldOf(issue), issue.message]));
}

export function useRecordForm<
  Values extends Record<string, unknown>,
  Schema extends z.ZodType,
  Saved,
>(options: Options<Values, Schema, Saved>) {
  const { initial, brought, schema, save, onSaved } = options;
  const userId = useContext(SessionContext)?.user.id;
  const draftKey = options.draft && `${userId} ${options.draft}`;
  const [opened] = useState((): Draft<Values> => {
    const draft = readDraft<Values>(draftKey);
    const isOfThisWork = Object.entries(brought ?? {}).every(([key, value]) =>
      sameValue(draft?.values[key], value),
    );
    return draft && isOfThisWork ? draft : { base: initial, values: { ...initial, ...brought } };
  });
  const form = useForm<Values>({ initialValues: opened.values });
  const { values, setValues } = form;
  const say = useMessages();
  const showErrors = (errors: FormErrors) =>
    form.setErrors(
      Object.fromEntries(Object.entries(errors).map(([key, text]) => [key, say(text)])),
    );
  const [base, setBase] = useState(opened.base);
  const [tries, setTries] = useState<Tries>(
    () => opened.tries ?? { key: randomKey(), failure: null },
  );
  const [problem, setProblem] = useState<Problem | null>(() => earlierFailure(tries));
  const [isSaving, setSaving] = useState(false);
  const isDirty = !sameValue(values, base);
  /** Read by the guard at the moment of leaving, which can come before the next render. */
  const unsaved = useRef(isDirty);

  const startFrom = (nextBase: Values, nextValues = nextBase) => {
    setBase(nextBase);
    setValues(nextValues);
    setProblem(null);
    setTries({ ...tries, failure: null });
    form.clearErrors();
  };
  const latest = JSON.stringify(initial);
  const followed = useRef(JSON.stringify(opened.base));
  useEffect(() => {
    if (isDirty || followed.current === latest) return;
    followed.current = latest;
    setBase(JSON.parse(latest) as Values);
    setValues(JSON.parse(latest) as Values);
  }, [latest, isDirty, setValues]);
  const isKept = isDirty && !options.secrets?.some((key) => values[key] !== base[key]);
  useEffect(() => {
    unsaved.current = isDirty;
    keepDraft(draftKey, isKept ? { base, values, tries } : null);
  }, [draftKey, isDirty, isKept, base, values, tries]);

  const forget = () => {
    unsaved.current = false;
    keepDraft(draftKey, null);
  };

  async function submit(event?: SyntheticEvent): Promise<void> {
    event?.preventDefault();
    if (isSaving) return;
    const unreadable = findUnreadable(event?.currentTarget);
    if (unreadable) {
      unreadable.input.focus();
      unreadable.input.scrollIntoView({ block: 'center' });
      return setProblem(problemOf(new Error(unreadable.complaint)));
    }
    const parsed = schema.safeParse(values);
    setProblem(null);
    const faults = {
      ...options.check?.(values),
      ...(!parsed.success && errorsOf(parsed.error.issues)),
    };
    showErrors(faults);
    if (!parsed.success || Object.keys(faults).length > 0) return;
    const { key } = tries;
    setTries({ key, failure: UNANSWERED });
    setSaving(true);
    try {
      const saved = await save(parsed.data, { headers: { [HEADERS.idempotencyKey]: key } }, values);
      setTries({ key: randomKey(), failure: null });
      // The saved record is fetched again, and the form then follows it.
      followed.current = latest;
      setBase(values);
      forget();
      onSaved?.(saved);
    } catch (error) {
      const isSpent = isKeySpent(problemOf(error));
      const failure = isSpent ? ALREADY_SAVED : problemOf(error);
      setTries({ key: isSpent ? randomKey() : key, failure: failure.detail });
      showErrors(failure.errors ?? {});
      setProblem(failure);
    } finally {
      setSaving(false);
    }
  }

  return {
    values,
    errors: form.errors,
    field: form.getInputProps,
    set: (changes: Partial<Values>) => {
      setValues(changes);
      for (const key of Object.keys(changes)) form.clearFieldError(key);
    },
    /** Marks one field if it is wrong, as when the user leaves it. */
    touch(key: keyof Values & string) {
      const fault = errorsOf(schema.safeParse(values).error?.issues ?? [])[key];
      if (fault) form.setFieldError(key, say(fault));
    },
    clearErrors: form.clearErrors,
    problem,
    isDirty,
    isSaving,
    submit: (event?: SyntheticEvent) => void submit(event),
    dismiss: () => setProblem(null),
    hasUnsaved: () => unsaved.current,
    forget,
    discard: () => startFrom(initial),
    keepMine: () => startFrom(initial, rebase({ base, values }, initial, options.merge)),
    clashes: problem?.edits
      ? clashesOf({ base, values }, initial).filter((key) => !options.merge?.[key])
      : [],
  };
}

export type RecordForm<Values extends Record<string, unknown>> = ReturnType<
  typeof useRecordForm<Values, z.ZodType, unknown>
>;

/** What the frame of a form needs, whatever its fields. */
export type FormState = Omit<
  RecordForm<Record<string, unknown>>,
  'values' | 'field' | 'set' | 'touch'
>;
