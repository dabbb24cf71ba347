import { createRequire } from 'node:module';
import pdfmake from 'pdfmake';
import { pictureType } from './pictures';

const fontPath = (style: string) =>
  createRequire(import.meta.url).resolve(`pdfmake/fonts/Roboto/Roboto-${style}.ttf`);
const FONT = {
  normal: fontPath('Regular'),
  bold: fontPath('Medium'),
  italics: fontPath('Italic'),
  bolditalics: fontPath('MediumItalic'),
};

pdfmake.setFonts({ Roboto: FONT });
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => Object.values(FONT).includes(path));

/** The PDF writer with its font, shut off from the network and from every other file. */
export const pdfMaker = pdfmake;

export const pictureUrl = (bytes: Uint8Array) =>
  `data:image/${pictureType(bytes)};base64,${Buffer.from(bytes).toString('base64')}`;
