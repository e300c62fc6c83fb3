import { detectAll } from 'jschardet';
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
  const ranked = detectAll(bytes, { detectEncodings, minimumThreshold: 0 });
  // A few accented names, such as José and Inés, tie with Cyrillic. The commoner code page takes a tie.
  const best = ranked.filter(({ confidence }) => confidence === ranked[0].confidence);
  const names = best.map(({ encoding }) => encoding?.toLowerCase() ?? '');
  const name = names.includes('windows-1252') && names[0] === 'windows-1251' ? 'windows-1252' : names[0];
  if (name === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return /^(windows|utf-16)/.test(name) ? name.replace('16-', '16') : 'utf-8';
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  // Given a whole text at once, some versions of Node take Windows-1252 for Latin-1, and lose its quotation marks.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding !== 'utf-8' });
  if (text.includes('\0')) throw new InputError('This is not a text file. Save the table as CSV or .xlsx.');
  // Some editors double the byte order mark, and DOS tools end a file with Ctrl-Z.
  return text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
}

/** For a file that arrives in pieces. */
export function decoderFor(encoding: string): (piece: Uint8Array) => string {
  const decoder = new TextDecoder(encoding);
  return (piece) => decoder.decode(piece, { stream: true });
}
