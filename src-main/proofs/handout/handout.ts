import { OutOfReachError } from '../../base/errors';
import { grouped } from '../../base/words';
import type { Passage } from '../../core/argument';
import type { Drawing } from '../../core/picture';
import type { TreeNode } from '../../core/tree/node';
import { wholeOutline } from '../../core/tree/outline';
import { PLAIN_STYLE } from '../../figures/drawing/palette';
import { framed } from '../../figures/drawing/shapes';
import { gamePanels } from '../../figures/position-drawing';
import { treeDrawing } from '../../figures/tree-pages';
import { proofsOf, type Proof, type Section } from '../proof';
import { conclusion, sectionName, stepHeading, stepPassages } from '../wording';

/** A proof set out for reading, before any markup. */
export interface Handout {
  readonly title: string;
  readonly summary: string;
  readonly pictures: readonly Drawing[];
  readonly blocks: readonly Block[];
  readonly conclusion: string;
}

export interface Block {
  readonly heading: string;
  /** 0 for a section's statement, and one more for each level of cases. */
  readonly indent: number;
  /** The anchor of the lemma that this block states, and the lemma that it cites. */
  readonly states?: string;
  readonly cites?: { readonly anchor: string; readonly name: string };
  readonly passages: readonly Passage[];
}

/** For each side of a proof: about a hundred pages. */
const MOST_CASES = 1000;
const MOST_NODES_DRAWN = 45;

function blocksOf(proof: Proof, section: Section): Block[] {
  const anchor = ({ number }: Section): string => `lemma-${section.prefix.replace(' ', '-')}${number}`;
  return proof.steps(section).map((step) => {
    const ground = proof.ground(step);
    return {
      heading: stepHeading(step),
      indent: step.numbers.length,
      states: step.kind === 'statement' && section.number > 0 ? anchor(section) : undefined,
      cites:
        ground.kind === 'lemma'
          ? { anchor: anchor(ground.lemma), name: sectionName(ground.lemma) }
          : undefined,
      passages: stepPassages(proof, step),
    };
  });
}

export function handoutOf(root: TreeNode, title: string): Handout {
  const parts = proofsOf(root);
  if (!parts.every((proof) => proof.fitsIn(MOST_CASES))) {
    throw new OutOfReachError(
      `This proof is too long for a handout, which holds at most ${grouped(MOST_CASES)} cases. Write a certificate instead, or step through it in the window.`,
    );
  }
  const outline = wholeOutline(root, 'strategy', MOST_NODES_DRAWN);
  const pictures = [
    framed(gamePanels(root, PLAIN_STYLE, { width: 640, height: Infinity }), 'The game', PLAIN_STYLE),
    outline &&
      treeDrawing({
        scene: { outline, view: 'strategy' },
        title: 'The strategy',
        style: PLAIN_STYLE,
        display: {},
        withGame: false,
      }),
  ];
  return {
    title,
    summary: `${root.wording.summary} · ${root.verdict ?? ''}`,
    pictures: pictures.filter((picture) => picture !== undefined),
    blocks: parts.flatMap((proof, index) => [
      {
        heading: parts.length > 1 ? `Claim ${index + 1}` : 'The claim',
        indent: 0,
        passages: [proof.argument.claim],
      },
      ...proof.sections.flatMap((section) => blocksOf(proof, section)),
    ]),
    conclusion: conclusion(parts),
  };
}
