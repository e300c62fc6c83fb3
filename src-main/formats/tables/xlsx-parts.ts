// An .xlsx file is a zip archive of XML parts (ECMA-376). Its cost is bounded here: the parts' sizes are added up
// before any is unpacked, and XML is walked without being kept.
import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { Parser } from 'saxen';
import { InputError } from '../../base/errors';
import { MAX_UNPACKED_BYTES, MAX_WORKBOOK_BYTES } from '../limits';

export const notAWorkbook = (): InputError =>
  new InputError('This zip archive is not a whole .xlsx workbook. Save the sheet as .xlsx or CSV.');

const tooLarge = (): InputError =>
  new InputError(
    `A workbook may have at most ${MAX_WORKBOOK_BYTES / 2 ** 20} MiB, and ${MAX_UNPACKED_BYTES / 2 ** 20} MiB unpacked. Save the sheet as CSV.`,
  );

/** The XML parts, by their paths in lower case. */
export function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  if (bytes.length > MAX_WORKBOOK_BYTES) throw tooLarge();
  let total = 0;
  // fflate never gives a part more bytes than the archive states for it.
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.(xml|rels)$/i.test(name)) return false;
    total += Math.max(size, originalSize);
    if (total > MAX_UNPACKED_BYTES) throw tooLarge();
    return true;
  };
  try {
    const parts = Object.entries(unzipSync(bytes, { filter }));
    return new Map(parts.map(([path, part]) => [path.toLowerCase(), part]));
  } catch (error) {
    throw error instanceof InputError ? error : notAWorkbook();
  }
}

/** An element's attribute, by its name without a prefix. */
export type Attribute = (name: string) => string | undefined;

interface Visitor {
  open?(element: string, attribute: Attribute): void;
  /** `text` is what stands just before the closing tag. */
  close?(element: string, text: string): void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

export function walk(part: Uint8Array | undefined, { open, close }: Visitor): void {
  if (!part) throw notAWorkbook();
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (element, attributes, decode) => {
    text = '';
    open?.(withoutPrefix(element), (name) => {
      const all = attributes();
      const key = Object.keys(all).find((each) => withoutPrefix(each) === name);
      return key && decode(all[key]);
    });
  });
  parser.on('text', (more, decode) => (text += decode(more)));
  parser.on('cdata', (more) => (text += more));
  parser.on('closeTag', (element) => close?.(withoutPrefix(element), text));
  parser.on('error', () => {
    throw notAWorkbook();
  });
  parser.parse(strFromU8(part));
}
