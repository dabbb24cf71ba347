import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { causeOf, InputError } from '../domain/input-error';
import type { SourceFile } from '../formats/format';
import { checkFileSize } from '../formats/limits';

function load(path: string): SourceFile {
  checkFileSize(statSync(path).size);
  return { name: basename(path), bytes: readFileSync(path) };
}

/** A file, and for a bare shapefile the files beside it, in whatever case they are named. */
export function readSource(path: string): SourceFile {
  try {
    const { name: stem, ext } = parse(path.toLowerCase());
    if (ext !== '.shp') return load(path);
    const wanted = ['.shx', '.dbf', '.prj', '.cpg'].map((extension) => stem + extension);
    const beside = readdirSync(dirname(path)).filter((name) => wanted.includes(name.toLowerCase()));
    return { ...load(path), sidecars: beside.map((name) => load(join(dirname(path), name))) };
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Writes under another name and then renames, so that nobody can pick up half a job file. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, bytes, { flush: true });
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true, recursive: true });
    throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

export function checkNotRead(output: string | undefined, inputs: string[]): void {
  if (output && inputs.some((input) => resolve(input) === resolve(output)))
    throw new InputError(`Cannot write ${output}: it is also being read.`);
}
