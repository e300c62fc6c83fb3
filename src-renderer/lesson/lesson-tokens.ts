// A lesson's text is the part of Markdown that has paragraphs, emphasis and lists, with mathematics as LaTeX writes it.
import { Marked, type Token, type TokenizerExtension } from 'marked';
import { DISPLAY_MATHS, INLINE_MATHS } from '../../src-main/base/maths/text';

const DISPLAY = String.raw`${DISPLAY_MATHS.source}|(?<!\\)\\\[([^]+?)\\\]`;
const INLINE = String.raw`${INLINE_MATHS.source}|(?<!\\)\\\(([^]+?)\\\)`;

function maths(name: string, level: TokenizerExtension['level'], pattern: string): TokenizerExtension {
  const anywhere = new RegExp(pattern);
  const here = new RegExp(pattern, 'y');
  return {
    name,
    level,
    start: (text) => anywhere.exec(text)?.index,
    tokenizer(text) {
      here.lastIndex = 0;
      const match = here.exec(text);
      return match ? { type: name, raw: match[0], text: match[1] ?? match[2] } : undefined;
    },
  };
}

/** What these would read stays text. */
const UNREAD = 'code fences heading lheading hr blockquote html def tag link reflink autolink codespan br';

const MATHS = new RegExp(`${DISPLAY}|${INLINE}`, 'g');

const markdown = new Marked({
  gfm: false,
  // A display is a block, so that a line of it that begins with a minus sign starts no list.
  extensions: [maths('display', 'block', DISPLAY), maths('formula', 'inline', INLINE)],
  tokenizer: Object.fromEntries(UNREAD.split(' ').map((name) => [name, () => undefined])),
  hooks: { emStrongMask: (text) => text.replace(MATHS, (formula) => 'a'.repeat(formula.length)) },
});

export const lessonTokens = (text: string): Token[] => markdown.lexer(text);
