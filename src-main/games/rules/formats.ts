import type { GameFormats } from '../file-formats';
import { KEYWORDS } from './program';
import { rulesSpec, type RulesSpec } from './spec';

/** A move with a variable, or an effect that calculates. A tree may have "move left: v=4". */
const MOVE =
  /^move\s+[\p{L}\d_]+(\s+[\p{L}\d_, ]+\sin\s.*(\.\.|\{|cells)|[^:]*:\s*(board\[|[\p{L}\d_]+\s*=\s*\p{L}+\s*[-+*(]))/iu;
const DECLARATION = /^((start|let)\s+[\p{L}\d_]+\s*[=(]|board\s+[\p{L}\d_]+\s*(by\s|[x×]\s*\d))/iu;

/** Any one statement may be mistyped. A table's title may look like a declaration, but then its rows do not. */
function looksLikeRules(allLines: readonly string[]): boolean {
  const lines = allLines.slice(0, 20).map((line) => line.slice(0, 200));
  if (lines.some((line) => MOVE.test(line))) return true;
  const likely = lines.filter((line) => line.includes('=') || KEYWORDS.includes(line.split(' ')[0]));
  return lines.some((line) => DECLARATION.test(line)) && 2 * likely.length > lines.length;
}

function read(text: string): RulesSpec {
  // A mistake is numbered by its line in the file, in which a line of settings has left a blank.
  const { text: checked } = rulesSpec(text.trimEnd());
  return rulesSpec(checked.replace(/^\n+/, ''));
}

export const formats: GameFormats<RulesSpec> = {
  readers: { rules: { read: (text) => ({ kind: 'game', spec: read(text) }) } },
  detect: (lines) => (looksLikeRules(lines) ? 'rules' : undefined),
  writers: ({ text, misere, opening }) => [
    {
      id: 'rules',
      label: 'Rules',
      extension: 'rules',
      lacks: () => ({ misere: misere ? 'true' : undefined, opening: opening?.join() }),
      lines: () => [text],
    },
  ],
};
