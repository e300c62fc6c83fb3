/** The name under which a study keeps a faulty text of its game, or of one part of a sum. */
export const gameTextField = (part?: number): string => (part === undefined ? 'game' : `part ${part}`);
