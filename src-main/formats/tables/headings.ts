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

const WINNER = 'winner winners winning won sieger';
const LOSER = 'loser losers losing lost verlierer';

export const isStart = anyWord(`from source src tail origin orig start von ${WINNER}`);
export const isEnd = anyWord(`to target dst dest destination head end nach ${LOSER}`);
export const isWinner = anyWord(`${WINNER} ${LOSER}`);
export const isLoss = anyWord(`loss loses against conceded ${LOSER}`);
export const isResult = anyWord(`result outcome win wins loss ${WINNER} ${LOSER}`);
export const isName = anyWord('name player team');
/** Names one side of a match, and not who won it. */
export const isSide = anyWord('home away visitor white black team player opponent heim gast');
export const isScore = anyWord('score goals points pts runs sets games tore');
export const isReward = (heading = ''): boolean =>
  /^(reward|weight|value|points|cost|distance|w)$/i.test(heading);
const isSum = anyWord('total totals sum summe gesamt σ average mean');
/** pandas calls its totals "All". */
export const isTotal = (heading?: string): boolean => heading === 'All' || isSum(heading);
/** Neither a vertex nor a reward. */
export const isAside = anyWord(
  '# id no nr index board round week date year season rank rang place platz pos rating elo lat lon lng latitude longitude note notes',
);
/** What a league table adds up for each row. */
export const isTally = anyWord(
  'points pts score wins won draws drawn losses lost played pld gd punkte puntos punti',
);

/** Whether a label such as "To \ From" or "to_id" says that the rows are where arcs end. "Time to go" is silent. */
export function rowsAreEnds(label = ''): boolean | undefined {
  const words = wordsIn(/\p{L}+\s*↓/u.exec(label)?.[0] ?? label);
  const word = (isStart(label) && isEnd(label) ? words : words.slice(0, 1)).find(
    (each) => isStart(each) || isEnd(each),
  );
  return word === undefined ? undefined : isEnd(word);
}
