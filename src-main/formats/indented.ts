// Text whose indentation is its structure, however that is drawn: by spaces, bullets or the lines of `tree`.
import { linesIn } from './text';

export interface IndentedLine {
  readonly line: number;
  readonly indent: number;
  /** Without its bullet or its comment. */
  readonly text: string;
  /** Whether it has a bullet, or a line drawn to it. */
  readonly isMarked: boolean;
}

const QUOTED_OR_COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(?:^|\s)#.*/g;
const BULLET = /^(?:[-*+•◦▪‣–]|\d{1,3}[.)](?=\s+[^\s:(]))\s+/;
/** The last stroke of a drawn branch. A dash that touches a digit may be its sign, and is left alone. */
const BRANCH = /^[\s│┃║|]*(?:[├└┣┗╠╚╰][─━═╴┬]*>?|[|+`\\]?[-_]{2,}>?(?=[^\d.-])|[|+`\\][-_](?=\s))\s*/;
/** A Markdown fence, the start of a YAML document, or the trunk between two branches. */
const FILLER = /^(?:```.*|---|[\s│┃║|]*)$/;

/** No name is this long, and patterns take quadratic time over a longer run of spaces. */
const LONG_GAP = /\s{101,}/g;

export const withoutComment = (line: string): string => line.replace(QUOTED_OR_COMMENT, '$1');

export function* indentedLines(whole: string): Generator<IndentedLine> {
  let line = 0;
  for (const written of linesIn(whole)) {
    line++;
    const content = withoutComment(written).trim();
    if (FILLER.test(content)) continue;
    const margin = written.replaceAll('\t', '    ').search(/\S/);
    const branch = BRANCH.exec(content)?.[0];
    const mark = branch ?? BULLET.exec(content)?.[0] ?? '';
    const text = content.slice(mark.length).replace(LONG_GAP, ' ');
    if (text !== '') yield { line, indent: margin + (branch?.length ?? 0), text, isMarked: mark !== '' };
  }
}
