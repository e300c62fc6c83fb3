// A proof: to be read, to be checked, or as its table.
import { PALETTES } from '../../figures/drawing/palette';
import { PROOF_METHODS, type Solution } from '../../games/registry';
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

const PROOF_OPTIONS: readonly OptionName[] = ['title', 'from', 'method', 'palette', 'notes'];

const optionsOf = ({ title, notes, request: { method, palette } }: Context): HandoutOptions => ({
  title,
  method,
  palette,
  notes: notes.map(placedNote),
});

/** Only a proof by cases can start below the top. */
const startOf = ({ top, request }: Context): Context['top'] =>
  request.method === 'cases' ? top : top.path[0];

function writtenProof(context: Context): WrittenProof | undefined {
  const { solution, request } = context;
  const method = PROOF_METHODS.find(({ id }) => id === request.method);
  return method?.write?.({ spec: solution.spec, root: startOf(context) }, PALETTES[request.palette]);
}

function makeHandout(context: Context): Handout {
  const written = writtenProof(context);
  const root = startOf(context);
  return written ? writtenHandout(root, written, optionsOf(context)) : handoutOf(root, optionsOf(context));
}

function makeSlides(context: Context): Slides {
  const written = writtenProof(context);
  const root = startOf(context);
  return written ? writtenSlides(root, written, optionsOf(context)) : slidesOf(root, optionsOf(context));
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

export const table: Subject = {
  id: 'table',
  group: 'Proof',
  label: 'The table V(k, i)',
  noun: 'table',
  options: [],
  needs: 'solution',
  make: { table: checkedBy(inductionOf) },
};
