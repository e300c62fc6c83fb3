import { InputError } from '../../base/errors';
import type { Study } from '../../study/study';

const numberIn = (path: string): number => Number(/\d+/.exec(path));

const FILES = Object.entries(
  import.meta.glob<string>('../../../assets/lessons/*.riposte', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
)
  .sort(([a], [b]) => numberIn(a) - numberIn(b))
  .map(([, text]) => text);

export const LESSON_TITLES = FILES.map((text) => (JSON.parse(text) as { title: string }).title);

/** A lesson that comes with Riposte is a study like any other. */
export async function bundledLesson(index: number): Promise<Study> {
  if (index >= FILES.length) throw new InputError('There is no such lesson.');
  return (await import('../../study/study-file')).parseStudy(FILES[index]);
}
