import { InputError } from '../../base/errors';
import { quote } from '../../formats/text';
import { follow, type TreeNode } from './node';

/** What people put between moves: spaces, commas, arrows, and numbers such as "1." */
const BETWEEN = /^(?:[\s,;›→]|->|\d+\.(?=\s))*/;

/** So that "v₂" is v2, and an accent matches however it is encoded. */
const plain = (text: string): string => text.normalize('NFKC');

/** The longest of the names that the text starts with, as a whole word. Names may hold spaces and commas. */
function startingName(text: string, names: readonly string[]): number {
  const fits = (name: string): boolean =>
    text.startsWith(name) && (text === name || BETWEEN.exec(text.slice(name.length))?.[0] !== '');
  return names.reduce(
    (best, name, index) => (fits(name) && !(names[best]?.length >= name.length) ? index : best),
    -1,
  );
}

/** Follows a line as people write it: "v3 v4 v1", "3, 4" or "1. v3 → v4". It may begin with the start's label. */
export function followText(root: TreeNode, text: string): TreeNode {
  let node = root;
  for (let rest = text.trim(), isFirst = true; rest !== ''; isFirst = false) {
    const { moves, wording, rules, position } = node;
    // An exact spelling comes before a look-alike.
    let names: readonly string[] = moves;
    if (startingName(rest, names) < 0) {
      rest = plain(rest).replace(BETWEEN, '');
      if (rest === '') break;
      const labels = moves.map((move) => wording.moveLabel(move));
      const shorthands = moves.map((move) => wording.shorthand?.(rules.play(position, move)) ?? move);
      const start = isFirst ? [wording.nodeLabel(position), wording.shorthand?.(position) ?? []].flat() : [];
      names = [...moves, ...labels, ...shorthands, ...start].map(plain);
    }
    const found = startingName(rest, names);
    if (found < 0) return follow(root, [...node.line, quote(rest.split(/[\s,;]/)[0]).slice(1, -1)]);
    if (found < 3 * moves.length) node = node.child(moves[found % moves.length]);
    rest = rest.slice(names[found].length).replace(/^[\s,]+/, '');
  }
  return node;
}

/** Whether a text is meant as a line: one line of text, that is legal at least in its first two words. */
export function startsWithMoves(root: TreeNode, text: string): boolean {
  const isLegal = (line: string): boolean => {
    try {
      return followText(root, line) !== root;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  // Numbers may as well be the start of a game's file.
  const head = /^\s*[^\d\s,]\S*\s+\S+/.exec(text)?.[0];
  return (
    text.length < 100_000 && (isLegal(text) || (head !== undefined && !/\n./.test(text) && isLegal(head)))
  );
}
