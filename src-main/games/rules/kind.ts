import * as v from 'valibot';
import { NO_BOARD } from '../../core/picture';
import { gameFields } from '../../formats/json';
import type { GameFormats } from '../file-formats';
import type { GameKind } from '../kind';
import { rulesFrom, type WrittenRules } from './rules';
import { rulesSpec, valuesFrom, withValues, type RulesSpec } from './spec';
import { rulesWording } from './wording';

/** Lines that start a statement, and that no table or tree has. */
const STATEMENT =
  /^(start\s+[\p{L}\d_]+\s*=|board\s+\S.*\sby\s|let\s+[\p{L}\d_]+\s*[=(]|move\s+[\p{L}\d_]+[^:]*:.*=)/u;

const formats: GameFormats<RulesSpec> = {
  readers: { rules: { read: (text) => ({ kind: 'game', spec: rulesSpec(text.trimEnd()) }) } },
  detect: (lines) =>
    lines.slice(0, 20).some((line) => STATEMENT.test(line.slice(0, 200))) ? 'rules' : undefined,
  writers: ({ text, misere, opening }) =>
    opening
      ? []
      : [
          {
            id: 'rules',
            label: 'Rules',
            extension: 'rules',
            lacks: () => (misere ? { misere: 'true' } : {}),
            lines: () => [text],
          },
        ],
};

export const rules: GameKind<RulesSpec, WrittenRules> = {
  id: 'rules',
  title: 'Your own rules',
  blurb: 'State a game in a few lines.',
  description: 'State a game in a few lines: its counters or its board, and its moves.',
  examples: [],
  parameters: [],
  create: () => rulesSpec('# Take 1, 3 or 4 counters.\nstart n = 20\nmove take k in {1, 3, 4}: n = n - k'),
  rules: ({ text }) => rulesFrom(text),
  picture: (_rules, _positions, { size }) => (size === 'node' ? undefined : NO_BOARD),
  wording: rulesWording,
  json: {
    write: ({ text }) => ({ text }),
    read: (json) => rulesSpec(gameFields(v.object({ text: v.string() }), json).text),
  },
  settings: {
    flags: { set: { value: 'NAME=VALUE,…', help: 'Change counters or constants in a file of rules' } },
    of: () => ({ set: undefined }),
    apply: (spec, { set }) => (set === undefined ? spec : withValues(spec, valuesFrom(set))),
  },
  formats,
};
