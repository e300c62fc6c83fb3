import { InputError } from '../base/errors';

export const LINE_BREAK = /\r\n|\n|\r/;

/** The lines one by one, so that a reader can give up early on a huge text. */
export function* linesIn(text: string): Generator<string> {
  let start = 0;
  for (const { 0: lineBreak, index } of text.matchAll(new RegExp(LINE_BREAK, 'g'))) {
    yield text.slice(start, index);
    start = index + lineBreak.length;
  }
  yield text.slice(start);
}

/** By byte order mark, or by the zero bytes that ASCII characters leave. */
export function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0)) return 'utf-16be';
  return undefined;
}

/** UTF-16, UTF-8 or, failing those, Windows-1252. `partial` allows the last character to be cut off. */
export function decodeText(bytes: Uint8Array, partial = false): string {
  const text = decode(bytes, partial);
  if (text.startsWith('PK\x03\x04')) {
    throw new InputError('This is a workbook or a zip archive. Save the sheet as CSV, and open that.');
  }
  if (text.includes('\0')) throw new InputError('This is not a text file.');
  // Some editors double the byte order mark, and DOS tools end a file with Ctrl-Z.
  return text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
}

function decode(bytes: Uint8Array, partial: boolean): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: partial });
  } catch {
    // Without `stream`, some versions of Node decode this as Latin-1, and lose dashes and quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A piece of a file as a message shows it: short, and with no character that a terminal would obey. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 37)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '\ufffd')}"`;
}
