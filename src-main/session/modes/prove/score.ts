import { grouped } from '../../../base/words';
import type { ProofState } from './place';

type ScorePlace = Pick<ProofState, 'helped' | 'revealed'>;

/** The questions of an exercise, by id, that were not answered at the first try and unaided. */
export class Score {
  /** Those that had a wrong try or a hint. */
  readonly helped: Set<string>;
  /** Those whose answers were shown. */
  readonly revealed: Set<string>;

  constructor(place: ScorePlace) {
    this.helped = new Set(place.helped);
    this.revealed = new Set(place.revealed);
  }

  get place(): ScorePlace {
    const stored = (ids: Set<string>): string[] | undefined => (ids.size > 0 ? [...ids] : undefined);
    return { helped: stored(this.helped), revealed: stored(this.revealed) };
  }

  /** "3 right, 1 with help, 2 shown", out of `count` questions that have answers. */
  text(count: number, isAnswered: (id: string) => boolean): string {
    const shown = [...this.revealed].filter(isAnswered).length;
    const helped = [...this.helped].filter((id) => isAnswered(id) && !this.revealed.has(id)).length;
    const parts = [`${grouped(count - helped - shown)} right`];
    if (helped > 0) parts.push(`${grouped(helped)} with help`);
    if (shown > 0) parts.push(`${grouped(shown)} shown`);
    return parts.join(', ');
  }
}
