import { zipSync } from 'fflate';

/** One file as it is, or the loose parts of a shapefile as a zip. */
export async function packFiles(files: File[]): Promise<File> {
  const shp = files.find(({ name }) => /\.shp$/i.test(name));
  if (files.length === 1 && files[0]) return files[0];
  if (!shp) throw new Error('Please choose one file, or all the parts of one shapefile.');
  const entries = await Promise.all(
    files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const zipped = zipSync(Object.fromEntries(entries), { level: 0, mtime: new Date(2000, 0, 1) });
  return new File([zipped], shp.name);
}
