// A search: one step, every step as slides, or a worksheet and its key.
import { InputError, OutOfReachError } from '../../base/errors';
import { counted, grouped } from '../../base/words';
import type { Drawing } from '../../core/picture';
import { roundsOf } from '../../core/search/depths';
import { shareDone, stepsOf } from '../../core/search/run';
import { Searcher } from '../../core/search/searcher';
import type { SearchStep } from '../../core/search/steps';
import {
  keyIllustration,
  slidesOfSearch,
  stepIllustration,
  workingIllustration,
  worksheetIllustration,
  type TitledSearch,
} from '../../figures/search/pages';
import { annotationsById } from '../../figures/tree/annotation';
import type { OptionName } from '../request';
import { drawTree } from '../sizing';
import type { Context, Subject } from '../subject';
import { displayOf, PICTURE_OPTIONS, STYLE_OPTIONS, WIDTH_OPTIONS } from './tree';

/** A few seconds' work. A search takes every path, and a small graph can have more than could ever be taken. */
const MOST_STEPS = 5_000_000;
const REPORT_EVERY = 4096;

const SEARCH_STYLE: readonly OptionName[] = [...STYLE_OPTIONS, 'bold', 'windows'];
const SEARCH_OPTIONS: readonly OptionName[] = [
  ...PICTURE_OPTIONS,
  ...WIDTH_OPTIONS,
  ...SEARCH_STYLE,
  'search',
  'direction',
  'pictures',
];

const searchOf = ({ top, title, request, annotations = [] }: Context): TitledSearch => ({
  annotations: annotationsById(annotations),
  root: top.withRepetitionDrawn(),
  searcher: new Searcher(top.solved, request.search),
  title,
  style: request,
  display: displayOf(request),
});

/** The step with the number that was asked for, or else the last. */
function wantedStep(searcher: Searcher, { request: { step: wanted }, work }: Context): SearchStep {
  let step = searcher.first;
  for (step of stepsOf(searcher)) {
    if (step.index + 1 === wanted) return step;
    if (step.index % REPORT_EVERY === 0) work.report(shareDone(step), 'Searching');
    if (step.index === MOST_STEPS)
      throw new OutOfReachError(
        `This search takes more than ${grouped(MOST_STEPS)} steps. Draw an earlier step, or search a smaller game.`,
      );
  }
  if (wanted) throw new InputError(`This search has only ${counted(step.index + 1, 'step')}.`);
  return step;
}

export const search: Subject = {
  id: 'search',
  group: 'Search',
  label: 'This step',
  noun: 'search',
  options: [...SEARCH_OPTIONS, 'step', 'levels'],
  needs: 'rules',
  make: {
    pages(context) {
      const titled = searchOf(context);
      const step = context.shown?.step ?? wantedStep(titled.searcher, context);
      return drawTree(stepIllustration(titled, step), context);
    },
  },
};

export const searchWorking: Subject = {
  id: 'search-working',
  group: 'Search',
  label: 'Your working',
  noun: 'working',
  options: SEARCH_OPTIONS,
  needs: 'rules',
  make: {
    pages: (context) =>
      drawTree(workingIllustration(searchOf(context), context.shown?.entries ?? {}), context),
  },
};

/** Iterative deepening has a sheet for each round. The blank ones are made without running any. */
function worksheets(context: Context): Drawing[] {
  const search = searchOf(context);
  const { searcher } = search;
  const { depth = 0 } = searcher.settings;
  const rounds = searcher.isDeepening
    ? Array.from({ length: depth }, (_, index) => searcher.round(index + 1))
    : [searcher];
  return rounds.flatMap((round) =>
    drawTree(worksheetIllustration({ ...search, searcher: round }), context, true),
  );
}

function keys(context: Context): Drawing[] {
  const search = searchOf(context);
  // This refuses a tree that is too large before any of it is searched.
  worksheetIllustration(search);
  return roundsOf(search.searcher).flatMap((round) =>
    drawTree(keyIllustration({ ...search, searcher: round }), context),
  );
}

export const searchSlides: Subject = {
  id: 'search-slides',
  group: 'Search',
  label: 'Every step, as slides',
  noun: 'search slides',
  options: ['title', 'heading', 'palette', 'transparent', ...SEARCH_STYLE, 'search', 'direction'],
  needs: 'rules',
  isOnPages: true,
  make: { pages: (context) => slidesOfSearch(searchOf(context)) },
};

export const searchWorksheet: Subject = {
  id: 'search-worksheet',
  group: 'Search',
  label: 'Worksheet: blanks to fill in',
  noun: 'search worksheet',
  options: SEARCH_OPTIONS,
  needs: 'blank',
  isExercise: true,
  make: { pages: worksheets },
};

/** A key shows its working in every style. */
const withWorking = (context: Context): Context => ({
  ...context,
  request: { ...context.request, reasons: context.request.reasons ?? true },
});

export const searchKey: Subject = {
  id: 'search-key',
  group: 'Search',
  label: 'Answer key to the worksheet',
  noun: 'search answer key',
  options: SEARCH_OPTIONS,
  needs: 'rules',
  isExercise: true,
  make: { pages: (context) => keys(withWorking(context)) },
};
