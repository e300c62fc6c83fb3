import type { GameFormats } from './file-formats';
import { allKinds } from './kind';
import type { GameSpec } from './spec';

export const allFormats = (): GameFormats<GameSpec>[] => allKinds().flatMap(({ formats }) => formats ?? []);

/** Asks each game's formats in turn. */
export function firstAnswer<Answer>(
  all: readonly GameFormats<GameSpec>[],
  ask: (formats: GameFormats<GameSpec>) => Answer | undefined,
): Answer | undefined {
  for (const formats of all) {
    const answer = ask(formats);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
