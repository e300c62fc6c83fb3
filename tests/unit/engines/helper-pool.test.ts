import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { describe, expect, it } from 'vitest';
import { UNWATCHED, type HelperPool } from '../../../src-main/base/work';
import { rootValue, solveThrones } from '../../../src-main/games/thrones/solver/solve';
import { randomTournament, toTriangle } from './instances';

describe('helper threads', () => {
  const request = { beats: randomTournament(24, 3, 70), rules: 'kings', grundy: true } as const;
  const bytesOf = async (pool?: HelperPool) => {
    const { words } = await solveThrones(request, { ...UNWATCHED, pool });
    return Buffer.from(words.buffer, words.byteOffset);
  };

  it('fill the same table as one thread alone', async () => {
    const helpers = [0, 1, 2].map(() => new Worker('./out/main/worker.js'));
    const replies = helpers.map((helper) => once(helper, 'message'));
    await Promise.all(helpers.map((helper) => once(helper, 'online')));
    const shared = await bytesOf({
      size: helpers.length,
      start: (name, inputs) =>
        inputs.forEach((input, index) =>
          helpers[index].postMessage({ name, input, cancelled: new Int32Array(1) }),
        ),
    });
    expect((await Promise.all(replies)).map(([reply]) => reply.type)).not.toContain('failed');
    await Promise.all(helpers.map((helper) => helper.terminate()));
    expect(shared.equals(await bytesOf())).toBe(true);
  });

  it('are not waited for if they never come', async () => {
    expect((await bytesOf({ size: 3, start: () => undefined })).equals(await bytesOf())).toBe(true);
  });

  it('serve a stream of different sizes on the command line, and let it end', async () => {
    const tournaments = [24, 22, 25, 23, 25].map((vertices, seed) => randomTournament(vertices, seed, 60));
    const values = await Promise.all(tournaments.map((beats) => rootValue({ ...request, beats }, UNWATCHED)));
    const solve = (option: string) =>
      execFileSync(process.execPath, ['out/main/cli.js', 'solve', option], {
        input: tournaments.map(toTriangle).join('\n'),
        encoding: 'utf8',
      })
        .trim()
        .split('\n');
    expect(solve('--grundy').map(Number)).toEqual(values);
    expect(solve('--json').map((line) => JSON.parse(line).grundy)).toEqual(values);
  });
});
