import type { Token } from 'marked';
import { expect, test } from 'vitest';
import { lessonTokens } from '../../../src-renderer/lesson/lesson-tokens';

function outline(token: Token): string {
  const inner: Token[] | undefined = 'items' in token ? token.items : (token as { tokens?: Token[] }).tokens;
  const content = inner?.map(outline).join('') ?? ('text' in token ? token.text : '');
  return ['text', 'escape', 'space'].includes(token.type) ? content : `${token.type}(${content})`;
}

test.each([
  ['**Take $a*b$** or \\(c_1\\)', 'paragraph(strong(Take formula(a*b)) or formula(c_1))'],
  ['- a\n- $b$', 'list(list_item(a)list_item(formula(b)))'],
  ['So \\[x\n- y\\]', 'paragraph(So )display(x\n- y)'],
  ['$$x$$', 'display(x)'],
  ['$5 or $10, \\$x\\$', 'paragraph($5 or $10, $x$)'],
  ['<img src=x> [a](b) &amp;', 'paragraph(<img src=x> [a](b) &amp;)'],
])('a lesson reads %j', (text, read) => expect(lessonTokens(text).map(outline).join('')).toBe(read));
