import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamGames } from '../../../src-main/cli/stream';
import { fraction } from '../../../src-main/base/exact';
import { UNWATCHED } from '../../../src-main/base/work';
import {
  gameAt,
  rulesOf,
  settingsOf,
  withSettings,
  writeGame,
  writersFor,
  type GameSpec,
} from '../../../src-main/games/registry';
import { EVERY_KIND, sample } from '../games/specs';
import { read, specOf, tokenGames } from './games';

/** Equal for games that differ only in the names and order of their moves. */
function shapeOf(spec: GameSpec, shapes: Map<string, number>) {
  const rules = rulesOf(spec);
  const known = new Map();
  function shape(position) {
    const key = `${rules.key(position)} ${rules.score?.lead(position)}`;
    if (known.has(key)) return known.get(key);
    const below = rules
      .moves(position)
      .map((move) => `${shape(rules.play(position, move))} ${oddsOf(position, move)}`);
    const text =
      below.length > 0
        ? `${rules.mover(position)}: ${below.sort()}`
        : rules.payoffs(position).map(asText).join();
    if (!shapes.has(text)) shapes.set(text, shapes.size);
    known.set(key, shapes.get(text));
    return known.get(key);
  }
  // A number remembers how it was typed, which is no part of the game.
  const asText = (value) => (typeof value === 'number' ? `${value}` : fraction(value).slice(0, 2).join('/'));
  const oddsOf = (position, move) => rules.mover(position) === 'chance' && asText(rules.odds(position, move));
  return shape(rules.start);
}

/** As the command line reads. */
async function streamed(text: string, options = {}) {
  const reading = await streamGames([Buffer.from(text)].values(), options, UNWATCHED);
  return reading.kind === 'stream' ? [...reading.games].map(({ spec }) => spec) : [reading.spec];
}

/** Rewards that could pass for results. */
const winsAndLosses = await Promise.all(
  ['2 1 1 0', '2 2 5 0', '3 1 1 0 0 1 1 0'].map((text) => specOf(text)),
);
const tokens = [...winsAndLosses, ...sample(tokenGames(fc.bigInt(0n, 2n)), 25)];

const written = EVERY_KIND.filter(([, specs]) => specs.some((spec) => writersFor(spec).length > 0));

test.each([...written, ['more token games', tokens]])(
  '%s: every format reads back as the same game, or asks for what it lacks',
  async (_, specs) => {
    const shapes = new Map();
    for (const spec of specs.flatMap((each) => [each, withSettings(each, { misere: 'true' })])) {
      for (const { id } of writersFor(spec)) {
        const text = writeGame({ spec, format: id });
        const first = await read(text);
        const answers = { moves: settingsOf(spec).moves, format: id };
        const options = first.kind === 'question' ? { [first.lacks]: answers[first.lacks] } : {};
        for (const back of [await specOf(text, options), ...(await streamed(text, options))])
          expect(shapeOf(back, shapes), text).toBe(shapeOf(spec, shapes));
      }
    }
  },
);

describe('the line of settings', () => {
  const LINE = '# riposte: rules=any misere=true\n';
  const STATED = { rules: 'any', misere: true };

  test('is written only where the game needs it', async () => {
    for (const spec of [await specOf('101'), await specOf('3 2 4 5 6 7 8 9')])
      for (const { id } of writersFor(spec)) expect(writeGame({ spec, format: id })).not.toContain('#');
    expect(writeGame({ spec: await specOf(`${LINE}101`), format: 'triangle' })).toBe(`${LINE}101\n`);
  });

  test('holds for every game of a list, unless the user says otherwise', async () => {
    const text = `${LINE}101\n${LINE}111`;
    expect(await streamed(text)).toMatchObject([STATED, STATED]);
    expect(gameAt((await read(text)).catalogue, 1)).toMatchObject(STATED);
    expect(await streamed(`${LINE}101`, { rules: 'kings', misere: undefined })).toMatchObject([
      { rules: 'kings', misere: true },
    ]);
  });

  test('survives a spreadsheet', async () => {
    for (const line of [`${LINE.trim()},`, `"${LINE.trim()}",""`])
      expect(await specOf(`\ufeff${line}\r\nwinner,loser\r\na,b\r\nb,c\r\nc,a`)).toMatchObject(STATED);
  });

  test.each([
    [`101\n${LINE}111`, /Line 2: .* differs/],
    [`${LINE}101\n# riposte: rules=any\n111`, /Line 3: .* differs/],
    ['# riposte: rules=queens\n101', /Line 1: "rules=queens" is not a setting/],
    ['# riposte: format=dot\n101', /not a setting/],
  ])('is refused in %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
    await expect(streamed(text)).rejects.toThrow(message);
  });
});
