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

/** Breaks at spaces, but not in "Player 1", and inside a word only where it is too long for a line of its own. */
export function wrapText(text: string, size: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size) <= width;
  return text.split('\n').flatMap((paragraph) => {
    // "Player 1" and a score such as "22 to 15" stay on one line if they can.
    const pieces = (paragraph.match(/(?:Player (?=\d)|[−\d][^ ]* to (?=[−\d]))?[^ ]+ */g) ?? [])
      .flatMap((phrase) => (fits(phrase) ? phrase : phrase.split(/(?<= )/)))
      .flatMap((word) => (fits(word) ? word : Array.from(word)));
    const lines = [''];
    for (const piece of pieces) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trimEnd());
  });
}
