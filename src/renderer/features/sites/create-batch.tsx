import { Button, Stack, Textarea, TextInput } from '@mantine/core';
import { useId, useState } from 'react';
import { z } from 'zod';
import { siteBatchInput } from '../../../contract/site-inputs';
import { siteRecordsApi } from '../../../contract/site-records';
import type { Position } from '../../../domain/geometry/types';
import { nameSome, quoted } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useLookups } from '../../api/session';
import { useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { confirmSave } from '../../ui/confirm';
import type { Questions } from '../../ui/dynamic/use-questions';
import { Figures } from '../../ui/facts';
import { FormProblem } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { BatchPoints, useBatchPoints } from './batch-points';
import { ConfirmOutside, SiteTypeFields, siteValues, useSiteQuestions } from './site-fields';

/** Without a name, the sites are named for their type. */
const batch = siteBatchInput.extend({ name: siteBatchInput.shape.name.or(z.literal('')) });

/** First the points are placed, and then they are all given one type. */
export function CreateBatch() {
  const [send, { endMode }, { siteTypes }, formId] = [
    useSend(),
    useWorkspace(),
    useLookups(),
    useId(),
  ];
  const [step, setStep] = useState<'placing' | 'refused' | 'typing'>('placing');
  const form = useRecordForm({
    initial: { ...siteValues(undefined), positions: [] as Position[] },
    schema: batch,
    check: ({ answers, siteSubTypeId }) => ({
      ...questions.faultsOf(answers),
      ...(!siteSubTypeId && type?.subTypes.length
        ? { siteSubTypeId: 'Please select site sub type' }
        : {}),
    }),
    async save(input, options): Promise<unknown> {
      const doubled: string[] = [];
      for (const [index, coordinates] of input.positions.entries()) {
        const geometry = { type: 'Point' as const, coordinates };
        const [site] = (await send(siteRecordsApi.check, { body: { geometry } })).sitesHere;
        if (site) doubled.push(`point ${index + 1} on ${quoted(site.name)}`);
      }
      if (doubled.length > 0)
        await confirmSave(
          `There are sites there already: ${nameSome(doubled)}. Save them all the same?`,
        );
      const body = {
        ...input,
        name: input.name || typeName,
        answers: questions.toSend(input.answers),
      };
      return send(siteRecordsApi.createBatch, { body }, options);
    },
    onSaved() {
      toastSuccess('Batch site(s) created successfully');
      endMode();
    },
  });
  const { values, field } = form;
  const questions: Questions = useSiteQuestions(values, undefined);
  const type: (typeof siteTypes)[number] | undefined = siteTypes.find(
    ({ id }) => id === values.siteTypeId,
  );
  const typeName: string =
    (type?.subTypes.find(({ id }) => id === values.siteSubTypeId) ?? type)?.name ?? '';
  const points = useBatchPoints(values.positions, (positions) => form.set({ positions }));
  const fault = batch.shape.positions.safeParse(values.positions).error?.issues[0]?.message;
  const isTyping = step === 'typing';
  return (
    <ModePanel
      title="Create Multiple Sites in a Batch"
      hasWork={values.positions.length > 0}
      complaint={step === 'placing' ? null : fault}
      actions={
        isTyping ? (
          <>
            <Button key="save" type="submit" form={formId} loading={form.isSaving}>
              Save
            </Button>
            <Button variant="default" onClick={() => setStep('placing')}>
              Back
            </Button>
          </>
        ) : (
          <Button onClick={() => setStep(fault ? 'refused' : 'typing')}>Finish</Button>
        )
      }
    >
      {isTyping ? (
        <form id={formId} noValidate onSubmit={form.submit}>
          <Stack gap={14}>
            <Figures items={{ Sites: String(values.positions.length) }} />
            <SiteTypeFields kind="point" form={form} />
            <TextInput
              label="Name"
              description="Each site's ID is added to it."
              placeholder={typeName}
              {...field('name')}
            />
            {questions.fields(form)}
            <Textarea label="Comments" autosize minRows={2} {...field('comments')} />
            <FormProblem form={form} />
            {(form.problem?.needs === 'confirmation' || values.confirmOutsideZones) && (
              <ConfirmOutside
                checked={values.confirmOutsideZones}
                onChange={(confirmOutsideZones) => form.set({ confirmOutsideZones })}
              />
            )}
          </Stack>
        </form>
      ) : (
        <BatchPoints {...points} />
      )}
    </ModePanel>
  );
}
