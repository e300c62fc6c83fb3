import type { Drawing } from '../core/picture';
import type { TreeRecord } from './tree/record';

export const PICTURE_FORMATS = ['svg', 'png', 'pdf', 'tex'] as const;
export const DATA_FORMATS = ['dot', 'efg', 'json'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];
export type TreeFormat = PictureFormat | (typeof DATA_FORMATS)[number];

export const isPicture = (format: TreeFormat): format is PictureFormat =>
  PICTURE_FORMATS.some((picture) => picture === format);

export const holdsPages = (format: string): boolean => format === 'pdf' || format === 'tex';

export type Exportable =
  | {
      readonly format: PictureFormat;
      readonly pages: readonly Drawing[];
      /** PNG pixels to a unit. */ readonly scale: number;
    }
  | {
      readonly format: Exclude<TreeFormat, PictureFormat>;
      readonly record: TreeRecord;
      readonly title: string;
      /** What the payoffs stand for, in words. */
      readonly meaning: string;
    };

/** Each writer is loaded when it is first wanted; some bring large libraries. */
export async function writeExport(item: Exportable): Promise<Uint8Array | string> {
  switch (item.format) {
    case 'svg':
      return (await import('./writers/svg')).writeSvg(item.pages[0]);
    case 'png':
      return (await import('./writers/png')).writePng(item.pages[0], item.scale);
    case 'pdf':
      return (await import('./writers/pdf')).writePdf(item.pages);
    case 'tex':
      return (await import('./writers/tikz')).writeTikz(item.pages);
    case 'dot':
      return (await import('./writers/dot')).writeDot(item.record, item.title);
    case 'efg':
      return (await import('./writers/efg')).writeEfg(item.record, item.title, item.meaning);
    case 'json':
      return `${JSON.stringify(item.record, null, 1)}\n`;
  }
}
