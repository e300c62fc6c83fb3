import { InputError } from '../../base/errors';
import type { Passage } from '../../core/argument';
import type { Line } from '../../core/rules';
import type { View } from '../../core/tree/views';
import { sumOf, withSettings } from '../../games/registry';
import {
  FIRST_SEARCH,
  FIRST_STEP,
  FIRST_VIEW,
  type ProofPlace,
  type SearchPlace,
  type Study,
} from '../../study/study';
import { exampleStudy } from './examples';

/** One page of a lesson: what it says, and what the app shows meanwhile. */
export interface LessonPage extends Passage {
  readonly example: string;
  /** Overrides of the example: moves each, or Nim heaps to add. */
  readonly moves?: number;
  readonly heaps?: readonly number[];
  readonly view?: View;
  readonly depth?: number;
  readonly line?: Line;
  readonly search?: Partial<SearchPlace>;
  readonly proof?: Partial<Pick<ProofPlace, 'method' | 'step' | 'cell'>>;
}

export interface Lesson {
  readonly title: string;
  readonly pages: readonly LessonPage[];
}

export interface LessonView extends Passage {
  readonly lesson: number;
  readonly title: string;
  readonly page: number;
  readonly pages: number;
  readonly nextTitle?: string;
}

export const LESSONS = Object.values(
  import.meta.glob<Lesson>('../../../assets/lessons/*.json', { eager: true, import: 'default' }),
);

export function studyForPage({ example, moves, heaps, view, depth, line, proof, search }: LessonPage): Study {
  const study = exampleStudy(example);
  const game = withSettings(study.game, { moves: moves?.toString() });
  return {
    ...study,
    game: heaps ? sumOf([game], heaps) : game,
    mode: proof ? 'prove' : 'explore',
    view: { ...FIRST_VIEW, view: view ?? 'strategy', depth: depth ?? null, selected: line ?? [] },
    proof: { ...FIRST_STEP, ...proof },
    search: search && { ...FIRST_SEARCH, ...search },
  };
}

export function lessonPage(lesson: number, page: number): { view: LessonView; study: Study } {
  const shown = LESSONS.at(lesson)?.pages.at(page);
  if (!shown) throw new InputError('There is no such page in the lessons.');
  const { title, pages } = LESSONS[lesson];
  const { text, formulas } = shown;
  const view = {
    lesson,
    title,
    page,
    pages: pages.length,
    nextTitle: LESSONS.at(lesson + 1)?.title,
    text,
    formulas,
  };
  return { view, study: studyForPage(shown) };
}
