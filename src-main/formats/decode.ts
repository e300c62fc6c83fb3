import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { InputError } from '../base/errors';

/** A table is too short to tell more apart: with Windows-1250 among them, Genève turns into Genčve. */
const detectEncodings = [
  'ascii',
  'utf-8',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'windows-1252',
  'windows-1251',
];

export function encodingOf(bytes: Uint8Array): string {
  const name = detect(bytes, { detectEncodings }).encoding?.toLowerCase() ?? '';
  return /^(windows|utf-16)/.test(name) ? name : 'utf-8';
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) throw new InputError('This is not a text file. Save the table as CSV or .xlsx.');
  // Some editors double the byte order mark, and DOS tools end a file with Ctrl-Z.
  return text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
}

/** For a file that arrives in pieces. */
export const decoderFor = (encoding: string): { write(piece: Buffer): string } => iconv.getDecoder(encoding);
