// The words that tell what a column holds.

/** "awayWin_2" has the words away, win and 2. */
export const wordsIn = (heading: string): string[] =>
  heading
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/\p{L}+|\d+|#/gu) ?? [];

const anyWord = (words: string): ((heading?: string) => boolean) => {
  const known = new Set(words.split(' '));
  return (heading = '') => wordsIn(heading).some((word) => known.has(word));
};

export const isStart = anyWord('from source src tail origin orig start winner von sieger');
export const isEnd = anyWord('to target dst dest destination head end loser nach verlierer');
export const isWinner = anyWord('winner loser sieger verlierer');
export const isLoss = anyWord('loss lost loses');
/** Names one side of a match, and not who won it. */
export const isSide = anyWord('home away visitor white black team player opponent heim gast');
export const isScore = anyWord('score goals points pts runs sets games tore');
export const isReward = (heading = ''): boolean =>
  /^(reward|weight|value|points|cost|distance|w)$/i.test(heading);
export const isTotal = anyWord('total totals sum summe gesamt σ average mean');
/** Neither a vertex nor a reward. */
export const isAside = anyWord(
  '# id no nr index round week date year season rank rang place platz pos rating elo lat lon lng latitude longitude note notes',
);
/** What a league table adds up for each row. */
export const isTally = anyWord(
  'points pts score wins won draws drawn losses lost played pld gd punkte puntos punti',
);

/** Whether a corner cell such as "To \ From" says that the rows are where arcs end. Undefined if it is silent. */
export function rowsAreEnds(corner = ''): boolean | undefined {
  const word = wordsIn(/\p{L}+\s*↓/u.exec(corner)?.[0] ?? corner).find(
    (each) => isStart(each) || isEnd(each),
  );
  return word === undefined ? undefined : isEnd(word);
}
