import { InputError, OutOfReachError } from '../games/errors';
import { counted } from '../games/text';
import { checkConjecture, summarise } from '../lab/claims';
import { MOST_ENUMERATED } from '../lab/enumerate';
import { findMistake } from '../lab/guide';
import { nearestNames } from '../lab/language/mistake';
import { STATEMENTS } from '../lab/statements';
import { Trial, type Conjecture, type Verdict } from '../lab/trial';
import { EXIT, type Arguments, type Command } from './command';
import { chunksOf, FILE_OPTIONS, readGames } from './input';
import { complain, print } from './output';
import { terminalWork } from './work';

const IDS = STATEMENTS.filter(({ conjecture }) => conjecture).map(({ id }) => id);

/** `outOfReach` counts the tournaments of a stream that could not be judged. */
type Outcome = Verdict & { readonly outOfReach?: number };

/** Gives the text back if it is a condition, and otherwise underlines its mistake. */
function wellFormed(source: string): string {
  const mistake = findMistake(source);
  if (!mistake) return source;
  const { start, end, message, suggestions } = mistake;
  const underline = ' '.repeat(start) + '^'.repeat(Math.max(end - start, 1));
  const offer = suggestions.length ? `\nNearest known: ${suggestions.join(', ')}.` : '';
  throw new InputError(`${message}\n  ${source.replace(/\s/g, ' ')}\n  ${underline}${offer}`);
}

function conjectureOf(args: Arguments): Conjecture {
  const claim = args.operands.at(0);
  if (claim === undefined) throw new InputError(`Give an expression, or one of ${IDS.join(', ')}.`);
  const stated = STATEMENTS.find(({ id }) => id === claim)?.conjecture;
  if (!stated && /^\w+(-\w+)+$/.test(claim)) {
    throw new InputError(
      `No statement has the id "${claim}". Nearest known: ${nearestNames(claim, IDS).join(', ')}.`,
    );
  }
  const extra = args.text('if');
  const hypotheses = [stated?.hypothesis, extra !== undefined && wellFormed(extra)].filter(Boolean);
  return {
    hypothesis: hypotheses.map((hypothesis) => `(${hypothesis})`).join(' and '),
    conclusion: stated?.conclusion ?? wellFormed(claim),
  };
}

async function checkFile(conjecture: Conjecture, args: Arguments, path = '-'): Promise<Outcome> {
  const trial = new Trial(conjecture);
  let outOfReach = 0;
  for (const { spec, line } of await readGames(args, chunksOf(path))) {
    if (spec.kind !== 'thrones')
      throw new InputError('A claim is about tournaments, and this file holds another game.');
    try {
      await trial.addTournament(spec.tournament, spec.rules, terminalWork);
    } catch (error) {
      if (!(error instanceof OutOfReachError)) throw error;
      complain(line ? `Line ${line}: ${error.message}` : error.message);
      outOfReach++;
    }
  }
  return { ...trial.verdict, outOfReach: outOfReach || undefined };
}

function checkRange(conjecture: Conjecture, args: Arguments, upTo: number): Outcome {
  if (args.operands.length > 1) throw new InputError('Give either --up-to or a file, not both.');
  const rules = args.choice('rules', ['kings', 'any']) ?? 'kings';
  return checkConjecture({ ...conjecture, upTo, rules }, terminalWork);
}

function inWords(outcome: Outcome): string {
  const { counterexample, outOfReach } = outcome;
  if (counterexample) return `${summarise(outcome)}\n${counterexample.triangle}`;
  if (!outOfReach) return summarise(outcome);
  return `Undecided: ${counted(outOfReach, 'tournament')} out of reach, and no counterexample among the rest.`;
}

function asJson({ holds, tested, counterexample, examined, checkedUpTo, outOfReach }: Outcome): string {
  return JSON.stringify({
    holds: holds && outOfReach ? null : holds,
    tested,
    counterexample: counterexample?.triangle,
    examined,
    checkedUpTo,
    outOfReach,
  });
}

export const command: Command = {
  summary: 'Test a statement on many tournaments',
  usage: 'EXPR|ID [--if EXPR] (--up-to N | FILE)',
  operands: 2,
  options: {
    if: { value: 'EXPR', help: 'Test only the tournaments that meet this hypothesis' },
    'up-to': { value: 'N', help: `Every tournament with 1 to N vertices (at most ${MOST_ENUMERATED})` },
    json: { help: 'Print one JSON object' },
    ...FILE_OPTIONS,
  },
  async run(args) {
    const conjecture = conjectureOf(args);
    const upTo = args.integer('up-to', 1, MOST_ENUMERATED);
    const outcome = upTo
      ? checkRange(conjecture, args, upTo)
      : await checkFile(conjecture, args, args.operands.at(1));
    print(args.flag('json') ? asJson(outcome) : inWords(outcome));
    if (!outcome.holds) return EXIT.doesNotHold;
    if (outcome.outOfReach) return EXIT.outOfReach;
    if (args.flag('json') && outcome.tested === 0) complain(summarise(outcome));
    return EXIT.done;
  },
};
