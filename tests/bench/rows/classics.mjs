import { driverFor } from '../actions.mjs';
import { withWindow } from '../window.mjs';

const GAMES = [
  ['Connect Four, 6 × 4', 'connect-four', { size: '6x4' }],
  ['Hex, 4 × 4', 'hex', { size: '4' }],
  ['Domineering, 5 × 5', 'domineering', { size: '5' }],
  ['Chomp, 10 × 8', 'chomp', { size: '10x8' }],
  ['Kayles, 100 pins', 'kayles', { pins: '100' }],
];
const ACTIONS = 60;
const MOST_MIB = 1536;

async function measure(page, app, kind, values) {
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Don’t Save') });
  });
  const { send, act, solved } = await driverFor(page);
  const started = performance.now();
  await send(['newGame', { kind, values }]);
  await page.waitForFunction(() => JSON.parse(window.parts.head).verdict);
  const result = (performance.now() - started) / 1000;
  // Half of the actions come while the other positions may still be being solved.
  const answers = [];
  for (let count = 0; count < ACTIONS; count++) {
    if (count === ACTIONS / 2) await solved();
    answers.push(await act());
  }
  const kib = await app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.peakWorkingSetSize, 0),
  );
  answers.sort((a, b) => b.seconds - a.seconds);
  if (process.env.VERBOSE) console.error(answers.slice(0, 6));
  return { result, answer: answers[ACTIONS / 20].seconds, mib: Math.round(kib / 1024) };
}

export default async function classics() {
  const rows = [];
  for (const [name, kind, values] of GAMES) {
    const { result, answer, mib } = await withWindow((page, app) => measure(page, app, kind, values));
    rows.push({
      work: `${name}, in the window`,
      figures: `result in ${result.toFixed(1)} s; 19 of 20 answers in ${Math.round(1000 * answer)} ms; ${mib} MiB`,
      target: '300 ms, 1.5 GiB',
      holds: answer <= 0.3 && mib <= MOST_MIB,
    });
  }
  return rows;
}
