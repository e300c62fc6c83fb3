/** The name under which a study keeps an unfinished text of its game, or of one part of a sum. */
export const gameTextField = (part?: number): string => (part === undefined ? 'game' : `part ${part}`);

/** Those of a study's unfinished texts that are the game's own. */
export function gameTextsIn<Typed>(
  unfinished: Partial<Record<string, Typed>>,
): { field: string; typed: Typed; part?: number }[] {
  return Object.entries(unfinished).flatMap(([field, typed]) => {
    const part = field === gameTextField() ? undefined : Number.parseInt(field.slice('part '.length));
    return typed && field === gameTextField(part) ? { field, typed, part } : [];
  });
}
