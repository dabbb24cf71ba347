import { execFileSync } from 'node:child_process';

/** PROJ's own figures, to hold Dipper's against. Positions are longitude and latitude. */

export function geodesicMetres(...path) {
  const input = path
    .slice(1)
    .map(([x, y], index) => `${path[index][1]} ${path[index][0]} ${y} ${x}\n`)
    .join('');
  const lines = execFileSync('geod', ['+ellps=WGS84', '-I', '-F', '%.4f'], {
    input,
    encoding: 'utf8',
  });
  return lines
    .trim()
    .split('\n')
    .reduce((total, text) => total + Number(text.split('\t').at(-1)), 0);
}

/** By the shoelace formula, in an equal-area projection about the first corner. */
export function geodesicSquareMetres(...corners) {
  const [[x0, y0]] = corners;
  const input = corners.map((corner) => `${corner.join(' ')}\n`).join('');
  const args = ['+proj=laea', '+ellps=WGS84', `+lon_0=${x0}`, `+lat_0=${y0}`, '-f', '%.4f'];
  const flat = execFileSync('proj', args, { input, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((text) => text.split('\t').map(Number));
  const twice = flat.reduce(
    (total, [x, y], index) => total + x * flat.at(index - 1)[1] - y * flat.at(index - 1)[0],
    0,
  );
  return Math.abs(twice) / 2;
}
