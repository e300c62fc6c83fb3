// A proof: to be read, to be checked, or as its table.
import type { TreeNode } from '../../core/tree/node';
import { PALETTES } from '../../figures/drawing/palette';
import { PROOF_METHODS, provedForEverySize, type Solution } from '../../games/registry';
import { sidesToProve } from '../../proofs/claim';
import type { Handout, HandoutOptions, Slides } from '../../proofs/handout/document';
import { handoutOf } from '../../proofs/handout/handout';
import { handoutPages, slidePages } from '../../proofs/handout/pages';
import { slidesOf } from '../../proofs/handout/slides';
import { inductionOf } from '../../proofs/table';
import { writtenHandout, writtenSlides } from '../../proofs/written/pages';
import type { WrittenProof } from '../../proofs/written/proof';
import { placedNote } from '../../study/study';
import type { OptionName } from '../request';
import type { Context, Subject } from '../subject';

const PROOF_OPTIONS: readonly OptionName[] = ['title', 'from', 'method', 'palette', 'style', 'notes'];

const optionsOf = ({ title, notes, request: { method, palette, style } }: Context): HandoutOptions => ({
  title,
  method,
  palette,
  treeStyle: style,
  notes: notes.map(placedNote),
});

/** Only a proof by cases can start below the top. */
const startOf = ({ top, request }: Context): Context['top'] =>
  request.method === 'cases' ? top : top.path[0];

/** For a proof in words: that, and the start of the game that its examples are in. */
function inWords(context: Context): [TreeNode, WrittenProof] | undefined {
  const { solution, request, sizeProof } = context;
  const method = PROOF_METHODS.find(({ id }) => id === request.method);
  const source = { spec: solution.spec, root: startOf(context), sizeProof };
  const proof = method?.write?.(source, PALETTES[request.palette]);
  return proof && [method?.rootOfExamples?.(source) ?? source.root, proof];
}

function makeHandout(context: Context): Handout {
  const written = inWords(context);
  const options = optionsOf(context);
  return written ? writtenHandout(...written, options) : handoutOf(startOf(context), options);
}

function makeSlides(context: Context): Slides {
  const written = inWords(context);
  const options = optionsOf(context);
  return written ? writtenSlides(...written, options) : slidesOf(startOf(context), options);
}

export const handout: Subject = {
  id: 'handout',
  group: 'Proof',
  label: 'Handout',
  noun: 'proof',
  options: [...PROOF_OPTIONS, 'paper'],
  needs: 'solution',
  isOnPages: true,
  make: {
    handout: makeHandout,
    pages: (context) => handoutPages(makeHandout(context), context.request.paper),
  },
};

export const slides: Subject = {
  id: 'slides',
  group: 'Proof',
  label: 'Slides, a step each',
  noun: 'proof slides',
  options: PROOF_OPTIONS,
  needs: 'solution',
  isOnPages: true,
  make: { slides: makeSlides, pages: (context) => slidePages(makeSlides(context)) },
};

/** These two are made as they are written, since they may be huge. `check` throws now if that cannot be done. */
const checkedBy =
  (check: (root: Context['top']) => unknown) =>
  ({ top, solution }: Context): Solution => {
    check(top);
    return solution;
  };

export const certificate: Subject = {
  id: 'certificate',
  group: 'Proof',
  label: 'Certificate',
  noun: 'certificate',
  options: [],
  needs: 'solution',
  make: { proof: checkedBy(sidesToProve) },
};

export const sizeCertificate: Subject = {
  id: 'size-certificate',
  group: 'Proof',
  label: 'Certificate for every size',
  noun: 'certificate for every size',
  options: [],
  needs: 'rules',
  make: {
    strategy: (context) => ({ spec: context.solution.spec, strategy: provedForEverySize(context).strategy }),
  },
};

export const table: Subject = {
  id: 'table',
  group: 'Proof',
  label: 'The table V(k, i)',
  noun: 'table',
  options: [],
  needs: 'solution',
  make: { table: checkedBy(inductionOf) },
};
