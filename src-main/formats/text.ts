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

/** A piece of a file as a message shows it: short, and with no character that a terminal would obey. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 37)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '\ufffd')}"`;
}

/** The libraries that decode take longer to load than a small game takes to solve, so they wait until needed. */
export const textOf = async (bytes: Uint8Array): Promise<string> =>
  (await import('./decode')).decodeText(bytes);
