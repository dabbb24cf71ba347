import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Problem } from '../../../contract/core/problem';
import type { SendOptions } from '../../api/hooks';
import { problemOf } from '../../api/request';
import { useLongWork } from '../../ui/long-work';
import { takeDropped } from './dropped-files';
import { packFiles } from './pack-files';

export interface Opened {
  uploadId: number;
  layer?: string | undefined;
  crs?: string | undefined;
}

interface Steps<Choices, Preview> {
  upload: (name: string, body: File, options: SendOptions) => Promise<{ id: number }>;
  preview: (source: Opened & Partial<Choices>, options: SendOptions) => Promise<Preview>;
  onFile?: (name: string) => void;
}

/** Uploads a file and previews it, again whenever a choice of how to read it changes. */
export function useImportSource<Choices, Preview>(steps: Steps<Choices, Preview>) {
  type Source = Opened & Partial<Choices>;
  const work = useLongWork();
  const [reading, setReading] = useState<{
    fileName?: string;
    source?: Source;
    preview?: Preview;
    problem?: Problem;
  }>({});
  const latest = useRef<AbortController>(null);

  function read(find: (options: SendOptions) => Promise<Source>) {
    // The answer to an earlier choice must never be taken for this one's.
    latest.current?.abort();
    const own = (latest.current = new AbortController());
    void work.run(async ({ headers, signal }) => {
      const options = {
        headers,
        signal: AbortSignal.any([own.signal, ...(signal ? [signal] : [])]),
      };
      try {
        const source = await find(options);
        if (!own.signal.aborted) setReading((was) => ({ ...was, source }));
        const preview = await steps.preview(source, options);
        if (!own.signal.aborted) setReading(({ fileName }) => ({ fileName, source, preview }));
      } catch (error) {
        if (!own.signal.aborted) setReading((was) => ({ ...was, problem: problemOf(error) }));
      }
    });
  }

  function choose(files: File[]) {
    const { name = '' } = files.find((file) => /\.shp$/i.test(file.name)) ?? files[0] ?? {};
    setReading({ fileName: name });
    steps.onFile?.(name);
    read(
      async (options) =>
        ({ uploadId: (await steps.upload(name, await packFiles(files), options)).id }) as Source,
    );
  }
  const chooseDropped = useEffectEvent((files: File[]) => files.length > 0 && choose(files));
  useEffect(() => void chooseDropped(takeDropped()), []);

  return {
    ...reading,
    progress: work.progress,
    /** Runs the import itself, with progress. */
    submit<T>(
      call: (source: Source, options: SendOptions) => Promise<T>,
      options?: SendOptions,
    ): Promise<T> {
      const { source } = reading;
      if (!source) return Promise.reject(new Error('Please choose a file.'));
      return work.run((running) => call(source, running), options);
    },
    blocker: work.isRunning
      ? 'Working…'
      : reading.preview && !reading.problem
        ? null
        : 'Choose a file that can be read.',
    choose,
    adjust(changes: Partial<Opened> | Partial<Choices>) {
      const { source } = reading;
      if (source) read(() => Promise.resolve({ ...source, ...changes }));
    },
  };
}

export type ImportState<Choices, Preview> = ReturnType<typeof useImportSource<Choices, Preview>>;
