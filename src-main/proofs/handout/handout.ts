import type { Drawing } from '../../core/picture';
import { PLAIN_STYLE } from '../../figures/drawing/palette';
import { isDrawable, positionDrawing } from '../../figures/position-drawing';
import { treeDrawing } from '../../figures/tree-export';
import type { Passage } from '../../core/argument';
import { OutOfReachError } from '../../base/errors';
import { openSolution, type Solution } from '../../games/registry';
import { grouped } from '../../base/words';
import { wholeOutline } from '../../core/tree/outline';
import { TreeNode } from '../../core/tree/node';
import { Proof, type Section } from '../proof';
import { conclusion, sectionName, stepHeading, stepPassages } from '../wording';

/** A proof set out for reading, before any markup. */
export interface Handout {
  readonly title: string;
  readonly summary: string;
  readonly claim: Passage;
  readonly pictures: readonly Drawing[];
  readonly blocks: readonly Block[];
  readonly conclusion: string;
}

export interface Block {
  readonly heading: string;
  /** 0 for a section's statement, and one more for each level of cases. */
  readonly indent: number;
  /** The lemma that this block states, and the one that it cites. */
  readonly states?: number;
  readonly cites?: { readonly number: number; readonly name: string };
  readonly passages: readonly Passage[];
}

/** About fifty pages. */
const MOST_CASES = 500;
const MOST_NODES_DRAWN = 45;

function blocksOf(proof: Proof, section: Section): Block[] {
  return proof.steps(section).map((step) => {
    const ground = proof.ground(step);
    return {
      heading: stepHeading(step),
      indent: step.numbers.length,
      states: step.kind === 'statement' && section.number > 0 ? section.number : undefined,
      cites:
        ground.kind === 'lemma'
          ? { number: ground.lemma.number, name: sectionName(ground.lemma) }
          : undefined,
      passages: stepPassages(proof, step),
    };
  });
}

export function handoutOf(solution: Solution, title: string): Handout {
  const root = new TreeNode(openSolution(solution));
  const proof = new Proof(root);
  if (!proof.fitsIn(MOST_CASES)) {
    throw new OutOfReachError(
      `This proof is too long for a handout, which holds at most ${grouped(MOST_CASES)} cases. Write a certificate instead, or step through it in the window.`,
    );
  }
  const outline = wholeOutline(root, 'strategy', MOST_NODES_DRAWN);
  return {
    title,
    summary: `${root.solved.game.wording.summary} · ${root.solved.verdict(root.position) ?? ''}`,
    claim: proof.argument.claim,
    pictures: [
      ...(isDrawable(solution.spec) ? [positionDrawing(solution.spec, root, 'The game', PLAIN_STYLE)] : []),
      ...(outline ? [treeDrawing({ outline, view: 'strategy' }, 'The strategy', PLAIN_STYLE)] : []),
    ],
    blocks: proof.sections.flatMap((section) => blocksOf(proof, section)),
    conclusion: conclusion(proof),
  };
}

export async function writeHandout(request: {
  solution: Solution;
  title: string;
  format: 'html' | 'tex';
}): Promise<string> {
  const handout = handoutOf(request.solution, request.title);
  return request.format === 'html'
    ? (await import('./html')).handoutHtml(handout)
    : (await import('./tex')).handoutTex(handout);
}
