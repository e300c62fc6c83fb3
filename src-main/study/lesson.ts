// What becomes of a lesson's games as it is recorded and handed out.
import type { Content, LessonStep, Place, Study } from './study';

/** Where a step puts the user, with their own copy of its game if they have one. */
export function placeOfStep({ lesson }: Content, step: number): Place {
  const { game, own = game, mode, places } = lesson[step];
  return { game: own, step, mode, places };
}

/** Records the user's place as a new step, after the current one. The game on show becomes that step's. */
export function withNewStep({ content, place }: Study): Study {
  const { step: current = -1, ...shown } = place;
  const others = content.lesson.map((step) => (step.own === place.game ? { ...step, own: undefined } : step));
  const lesson = others.toSpliced(current + 1, 0, { ...shown, text: '' });
  return { content: { ...content, lesson }, place: { ...place, step: current + 1 } };
}

/** A game that was brought into the lesson, and that no step has, would be lost on turning to another. */
export function withShownGameKept(study: Study): Study {
  const { content, place } = study;
  const isKept = content.lesson.some(({ game, own }) => game === place.game || own === place.game);
  return isKept ? study : withNewStep(study);
}

/** At the end of recording, each step takes its game as the teacher left it. */
export function withRecordingFinished(study: Study): Study {
  const { content, place } = withShownGameKept(study);
  if (content.lesson.every(({ own }) => own === undefined)) return { content, place };
  const lesson = content.lesson.map(({ own, ...step }) => ({ ...step, game: own ?? step.game }));
  return { content: { ...content, lesson }, place };
}

/** Takes out the answers that were given on the way through a lesson. Edits and notes stay. */
export function withoutAnswers(study: Study): Study {
  const games = [...study.content.games];
  let shown = study.place.game;
  let hadAnswers = false;
  const lesson = study.content.lesson.map(({ own, attempts, ...step }): LessonStep => {
    hadAnswers ||= attempts !== undefined;
    if (own === undefined) return step;
    const copy = games[own];
    const original = games[step.game];
    const isSameGame = copy.spec === original.spec;
    const work = isSameGame ? original.work : {};
    hadAnswers ||= JSON.stringify(copy.work) !== JSON.stringify(work);
    games[own] = { ...copy, work };
    if (!isSameGame || copy.notes !== original.notes || copy.unfinished !== original.unfinished)
      return { ...step, own };
    if (shown === own) shown = step.game;
    return step;
  });
  if (!hadAnswers) return study;
  return { content: { ...study.content, games, lesson }, place: { ...study.place, game: shown } };
}
