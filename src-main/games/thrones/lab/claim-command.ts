import { EXIT, type Arguments, type Flags } from '../../../base/flags';
import { InputError } from '../../../base/errors';
import type { Conjecture } from './work';
import type { Subcommand, Terminal } from '../../hosts';
import { labSpec } from '../spec';
import { blame, checkConjecture, summariseFile, type Finding } from './claims';
import { MOST_ENUMERATED } from './enumerate';
import { LAB_FLAGS, variantOf, wellFormed } from './flags';
import { findMistake } from './guide';
import { nearestNames } from '../../../language/mistake';
import { VOCABULARY } from './language/vocabulary';
import { examine } from './population';
import { STATEMENTS } from './statements';
import { Trial } from './trial';

const FLAGS = {
  if: { value: 'EXPR', help: 'Test only the tournaments that meet this hypothesis' },
  'up-to': {
    value: 'N',
    range: [1, MOST_ENUMERATED],
    help: `Every tournament with 1 to N vertices (at most ${MOST_ENUMERATED})`,
  },
  json: { help: 'Print one JSON object' },
  ...LAB_FLAGS,
} as const satisfies Flags;

type Given = Arguments<typeof FLAGS>;

const IDS = STATEMENTS.filter(({ conjecture }) => conjecture).map(({ id }) => id);

/** A lone word that is no condition, and is more like an id than like any name of the language. */
function looksLikeId(word: string): boolean {
  if (/^\w+(-\w+)+$/.test(word)) return true;
  const names = /^\w+$/.test(word) ? findMistake(word)?.suggestions : undefined;
  return names !== undefined && names.length > 0 && IDS.includes(nearestNames(word, [...names, ...IDS])[0]);
}

function conjectureOf(args: Given): Conjecture {
  const claim = args.operands.at(0);
  if (claim === undefined) throw new InputError(`Give an expression, or one of ${IDS.join(', ')}.`);
  const stated = STATEMENTS.find(({ id }) => id === claim)?.conjecture;
  if (!stated && looksLikeId(claim)) {
    throw new InputError(
      `No statement has the id "${claim}". Nearest known: ${nearestNames(claim, IDS).join(', ')}.`,
    );
  }
  const extra = args.flags.if;
  const hypotheses = [stated?.hypothesis, extra !== undefined && wellFormed(extra)].filter(Boolean);
  return {
    hypothesis: hypotheses.map((hypothesis) => `(${hypothesis})`).join(' and '),
    conclusion: stated?.conclusion ?? wellFormed(claim),
  };
}

async function checkFile(conjecture: Conjecture, args: Given, terminal: Terminal): Promise<Finding> {
  const { readGames, chunksOf, complain, work } = terminal;
  const trial = new Trial(conjecture);
  for (const { spec, line } of await readGames(args, chunksOf(args.operands.at(1)))) {
    const obstacle = await examine(trial, labSpec(spec, 'A claim is about'), work, line);
    if (obstacle) complain(obstacle, line);
  }
  return { ...trial.verdict, summary: summariseFile(trial.verdict, (line) => `line ${line}`) };
}

function checkRange(
  conjecture: Conjecture,
  args: Given,
  upTo: number,
  { warnIgnored, work }: Terminal,
): Finding {
  if (args.operands.length > 1) throw new InputError('Give either --up-to or a file, not both.');
  warnIgnored(args, ['format'], 'with --up-to');
  return checkConjecture({ ...conjecture, upTo, ...variantOf(args) }, work);
}

function asJson({ holds, tested, counterexample, examined, checkedUpTo, outOfReach }: Finding): string {
  return JSON.stringify({
    holds: holds && outOfReach ? null : holds,
    tested,
    counterexample: counterexample?.triangle,
    culprits: counterexample?.culprits.map(({ variable, vertex }) => ({
      variable,
      vertex: `v${vertex + 1}`,
    })),
    examined,
    checkedUpTo,
    outOfReach,
  });
}

export const command: Subcommand<typeof FLAGS> = {
  summary: 'Test a statement on many tournaments',
  usage: 'EXPR|ID [--if EXPR] (--up-to N | FILE)',
  details: `Ids: ${IDS.join(', ')}.\nNames in an expression: ${VOCABULARY.map(({ usage }) => usage).join(', ')}.`,
  operands: 2,
  options: FLAGS,
  async run(args, terminal) {
    const { print, complain } = terminal;
    const conjecture = conjectureOf(args);
    const upTo = args.flags['up-to'];
    const outcome = upTo
      ? checkRange(conjecture, args, upTo, terminal)
      : await checkFile(conjecture, args, terminal);
    print(
      args.flags.json
        ? asJson(outcome)
        : [outcome.summary, outcome.counterexample?.triangle].filter(Boolean).join('\n'),
    );
    const culprits = outcome.counterexample?.culprits ?? [];
    // A statement's variables and its rules are not on the command line for the user to see.
    if (IDS.includes(args.operands[0]) && (args.flags.misere || (culprits.length && !args.flags.json)))
      complain(`${args.operands[0]} is stated for normal play, as: ${conjecture.conclusion}`);
    if (culprits.length && !args.flags.json) complain(blame(culprits));
    if (!outcome.holds) return EXIT.doesNotHold;
    if (outcome.outOfReach) return EXIT.outOfReach;
    if (args.flags.json && outcome.tested === 0) complain(outcome.summary);
    return EXIT.done;
  },
};
