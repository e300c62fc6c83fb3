import advances from 'virtual:font-metrics';

/** Letters that the bundled font lacks come from a system font, where none is much wider than this. */
const FOREIGN_ADVANCE = 1100;
const EMOJI_ADVANCE = 1400;

export function textWidth(text: string, size: number, bold = false): number {
  const table = bold ? advances.bold : advances.regular;
  let width = 0;
  for (const letter of text) {
    const code = letter.codePointAt(0) ?? 0;
    width += table[code] ?? (code > 0xffff ? EMOJI_ADVANCE : FOREIGN_ADVANCE);
  }
  return Math.ceil((width * size) / 1000);
}

export function fontCovers(text: string): boolean {
  return Array.from(text).every((letter) => (letter.codePointAt(0) ?? 0) in advances.regular);
}

/** A word with the spaces after it. "Player 1", "Lemma 2" and a score such as "22 to 15" count as one. */
const PHRASE = /\n|(?:(?:Player|Lemma|[Cc]ases?) (?=\d)|[−\d][^ \n]* to (?=[−\d]))?[^ \n]+ *| +/g;

/** A stretch of text in one style. */
interface Run {
  readonly text: string;
  readonly bold?: boolean;
}

/** Breaks between phrases, and inside a phrase or a word only where it is too long for a line of its own. */
export function breakLines<Styled extends Run>(
  runs: readonly Styled[],
  size: number,
  width: number,
): Styled[][] {
  const lines: Styled[][] = [[]];
  let taken = 0;
  for (const run of runs) {
    const fits = (text: string, room = width): boolean => textWidth(text.trimEnd(), size, run.bold) <= room;
    const pieces = (run.text.match(PHRASE) ?? [])
      .flatMap((phrase) => (fits(phrase) ? phrase : phrase.split(/(?<= )/)))
      .flatMap((word) => (fits(word) ? word : Array.from(word)));
    let text = '';
    for (const piece of pieces) {
      const isFull = (text !== '' || taken > 0) && !fits(text + piece, width - taken);
      if (isFull || piece === '\n') {
        lines[lines.length - 1].push({ ...run, text });
        lines.push([]);
        text = '';
        taken = 0;
      }
      if (piece !== '\n') text += piece;
    }
    lines[lines.length - 1].push({ ...run, text });
    taken += textWidth(text, size, run.bold);
  }
  return lines;
}

export const wrapText = (text: string, size: number, width: number, bold = false): string[] =>
  breakLines([{ text, bold }], size, width).map(([line]) => line.text.trim());
