import type { Line } from '../../core/rules';
import type { Glossary } from '../../language/glossary';
import type { Span } from '../../language/mistake';
import { GLOSSARY } from './glossary';
import type { WrittenRules } from './rules';

export interface RulesView {
  readonly text: string;
  readonly glossary: Glossary;
  /** The statements that make moves. A move's name starts with its statement's. */
  readonly statements: readonly (Span & { readonly name: string; readonly usage: string })[];
  /** The move that leads to the selected node. */
  readonly lastMove?: string;
}

export function rulesView({ machine }: WrittenRules, line: Line): RulesView {
  return {
    text: machine.program.text,
    glossary: GLOSSARY,
    statements: machine.rules.map(({ rule: { name, start, end }, choices }) => ({
      name: name.text,
      usage: [name.text, ...choices.scope.map((variable) => variable.name)].join(' '),
      start,
      end,
    })),
    lastMove: line.at(-1),
  };
}
