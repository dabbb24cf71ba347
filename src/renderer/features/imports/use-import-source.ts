import { useEffect, useEffectEvent, useState } from 'react';
import type { Problem } from '../../../contract/core/problem';
import type { ImportPreview, ImportSource, ImportSteps } from '../../../contract/imports';
import type { parcelRollsApi, ParcelSource } from '../../../contract/parcels';
import { type SendOptions, useSend } from '../../api/hooks';
import { problemOf } from '../../api/request';
import { useLongWork } from '../../ui/long-work';
import { takeDropped } from './dropped-files';
import { packFiles } from './pack-files';

interface Reading {
  fileName?: string;
  source?: ImportSource;
  preview?: ImportPreview;
  problem?: Problem;
}

/** Uploads a file and previews it, again whenever the layer, system or name attribute changes. */
export function useImportSource(
  steps: ImportSteps | typeof parcelRollsApi,
  onFile?: (name: string) => void,
) {
  const [send, work] = [useSend(), useLongWork()];
  const [reading, setReading] = useState<Reading>({});

  function read(
    fileName: string | undefined,
    find: (options: SendOptions) => Promise<ImportSource>,
  ) {
    void work.run(async (options) => {
      let source: ImportSource | undefined;
      try {
        source = await find(options);
        setReading({
          fileName,
          source,
          preview: await send(steps.preview, { body: source }, options),
        });
      } catch (error) {
        setReading({ fileName, source, problem: problemOf(error) });
      }
    });
  }

  function choose(files: File[]) {
    const { name = '' } = files.find((file) => /\.shp$/i.test(file.name)) ?? files[0] ?? {};
    setReading({ fileName: name });
    onFile?.(name);
    read(name, async (options) => {
      const body = await packFiles(files);
      return { uploadId: (await send(steps.upload, { query: { name }, body }, options)).id };
    });
  }
  const chooseDropped = useEffectEvent((files: File[]) => files.length > 0 && choose(files));
  useEffect(() => void chooseDropped(takeDropped()), []);

  return {
    ...reading,
    progress: work.progress,
    /** Runs the import itself, with progress. */
    submit<T>(
      call: (source: ImportSource, options: SendOptions) => Promise<T>,
      options: SendOptions,
    ): Promise<T> {
      const { source } = reading;
      if (!source) return Promise.reject(new Error('Please choose a file.'));
      return work.run((running) => call(source, running), options);
    },
    blocker: work.isRunning
      ? 'Working…'
      : reading.preview
        ? null
        : 'Choose a file that can be read.',
    choose,
    adjust(changes: Partial<ImportSource & ParcelSource>) {
      const { source, fileName } = reading;
      if (source) read(fileName, () => Promise.resolve({ ...source, ...changes }));
    },
  };
}

export type ImportState = ReturnType<typeof useImportSource>;
