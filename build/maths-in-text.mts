// A name may hold a formula, and names turn up in nearly every sentence and table of the window. So that no panel can
// forget this, each `{expression}` that a component shows as text is compiled as `<MathText text={expression} />`.
// Where nothing can be typeset, as in a tooltip, it is compiled as `readable(expression)`.
import { dirname, relative, resolve } from 'node:path';
import { parse, type AST, type PreprocessorGroup } from 'svelte/compiler';

const WIDGET = resolve('src-renderer/widgets/MathText.svelte');
const AS_TYPED = ['pre', 'code', 'kbd', 'textarea'];
const TEXT_ONLY = ['option', 'title', 'text'];
const TEXT_ATTRIBUTES = ['aria-label', 'title'];

type Showing = 'typeset' | 'readable';

interface Use {
  readonly tag: AST.ExpressionTag;
  readonly showing: Showing;
  /** The attribute's name, where it is written as `{title}`. */
  readonly shorthand?: string;
}

const isFragment = (value: unknown): value is AST.Fragment =>
  (value as AST.Fragment | null)?.type === 'Fragment';

function attributeUses({ attributes }: AST.RegularElement): Use[] {
  return attributes.flatMap((attribute) => {
    if (attribute.type !== 'Attribute' || !TEXT_ATTRIBUTES.includes(attribute.name)) return [];
    const { name, value, start } = attribute;
    const tags = [value].flat().filter((part) => part !== true && part.type === 'ExpressionTag');
    return tags.map((tag): Use => {
      const isShorthand = tag.start <= start + 1;
      return isShorthand
        ? { tag: { ...tag, start, end: attribute.end }, showing: 'readable', shorthand: name }
        : { tag, showing: 'readable' };
    });
  });
}

function usesIn({ nodes }: AST.Fragment, showing: Showing): Use[] {
  return nodes.flatMap((node) => {
    if (node.type === 'ExpressionTag') return { tag: node, showing };
    const name = 'name' in node ? node.name : '';
    if (AS_TYPED.includes(name)) return [];
    const inner = Object.values(node)
      .filter(isFragment)
      .flatMap((fragment) => usesIn(fragment, TEXT_ONLY.includes(name) ? 'readable' : showing));
    return node.type === 'RegularElement' ? [...attributeUses(node), ...inner] : inner;
  });
}

function rewritten({ showing, shorthand }: Use, expression: string): string {
  if (showing === 'typeset') return `<ShownText text={${expression}} />`;
  return `${shorthand ? `${shorthand}=` : ''}{shownPlainly(${expression})}`;
}

export const mathsInText: PreprocessorGroup = {
  name: 'maths-in-text',
  markup({ content, filename = '' }) {
    if (resolve(filename) === WIDGET || filename.includes('node_modules')) return undefined;
    const { fragment, instance } = parse(content, { modern: true });
    if (!instance) return undefined;
    let code = content;
    for (const use of usesIn(fragment, 'typeset').sort((a, b) => b.tag.start - a.tag.start)) {
      const { start, end } = use.tag;
      code = code.slice(0, start) + rewritten(use, content.slice(start + 1, end - 1)) + code.slice(end);
    }
    const path = `./${relative(dirname(filename), WIDGET).replaceAll('\\', '/')}`;
    const end = instance.end - '</script>'.length;
    return {
      code: `${code.slice(0, end)}import ShownText, { shownPlainly } from '${path}';${code.slice(end)}`,
    };
  },
};
