/** Files that were dropped on the map, on their way to the import screen that was chosen. */
let dropped: File[] = [];

export function handOver(files: File[]): void {
  dropped = files;
}

export const takeDropped = () => dropped.splice(0);
