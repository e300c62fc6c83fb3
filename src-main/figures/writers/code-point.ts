/** "U+65E5": what stands for a character that cannot be shown, so that it does not vanish. */
export const codePointName = (letter: string): string =>
  `U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
