// Text with mathematics between dollar signs. It is stored as typed, and taken apart only to be shown.
import { parseFormula, type Formula } from './formula';

export interface TextPart {
  /** As typed. */
  readonly source: string;
  /** As plain text. */
  readonly reading: string;
  /** Only for a formula. */
  readonly tex?: Formula['tex'];
}

/** As in Pandoc, a closing dollar sign has no space before it and no digit after, so "$5 or $10" is plain. */
export const INLINE_MATHS = /(?<![\\$])\$(?!\s)((?:[^$\\\n]|\\.){1,1000})(?<!\s)\$(?!\d)/;

/** Only lessons have these. */
export const DISPLAY_MATHS = /\$\$([^$]+)\$\$/;

/** Sums of money that pass that test: "10$/20$" and "$5 or 10$". */
const MONEY = /^\d\$[-–/,;)]|^\D?\$\d[^\\]*\s[a-z]{2}/i;

const plainPart = (source: string): TextPart => ({ source, reading: source.replaceAll('\\$', '$') });

/** Plain stretches and formulas, in order. In a plain stretch, `\$` is a dollar sign. */
export function partsOf(text: string): TextPart[] {
  if (!text.includes('$')) return [{ source: text, reading: text }];
  const parts: TextPart[] = [];
  const pattern = new RegExp(INLINE_MATHS, 'g');
  let end = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const isMoney = MONEY.test(text.charAt(match.index - 1) + match[0]);
    const formula = isMoney ? undefined : parseFormula(match[1]);
    if (!formula) continue;
    parts.push(plainPart(text.slice(end, match.index)), { source: match[0], ...formula });
    end = pattern.lastIndex;
  }
  return [...parts, plainPart(text.slice(end))].filter(({ source }) => source !== '');
}

/** Whether the text is shown otherwise than it was typed. */
export const hasMarkup = (text: string): boolean =>
  text.includes('$') && partsOf(text).some(({ source, reading }) => source !== reading);

/** For screen readers, tooltips and file names. */
export const readable = (text: string): string =>
  partsOf(text)
    .map(({ reading }) => reading)
    .join('');

export const escapeDollars = (text: string): string => text.replaceAll('$', '\\$');

/** Text that is shown exactly as given. */
export const verbatim = (text: string): string => (hasMarkup(text) ? escapeDollars(text) : text);

/** Changes the text around its formulas. */
export const outsideFormulas = (text: string, change: (plain: string) => string): string =>
  partsOf(text)
    .map(({ source, tex }) => (tex ? source : change(source)))
    .join('');

/** The smallest pieces that text may be cut into: letters, and whole formulas. */
export const lettersOf = (text: string): string[] =>
  partsOf(text).flatMap(({ source, tex }) => (tex ? source : (source.match(/\\\$|./gsu) ?? [])));

/** At most `most` characters. A formula that does not fit goes whole, or is spelt out if nothing else would be left. */
export function cutTo(text: string, most: number): string {
  if (text.length <= most || !text.includes('$')) return text.slice(0, most);
  let kept = '';
  let length = 0;
  for (const letter of lettersOf(text)) {
    length += letter === '\\$' ? 1 : letter.length;
    if (length > most) break;
    kept += letter;
  }
  return kept || readable(text).slice(0, most);
}
