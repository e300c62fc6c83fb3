import { withinTimes } from '../results.mjs';
import { median, unfold, withWindow, zoomIn } from '../window.mjs';

const [LAUNCHES, CLICKS] = [5, 9];

/** Runs in the page: finds a folded node in view, and starts a clock that the click on it will stop. */
function aim() {
  const canvas = document.querySelector('.canvas');
  const { cy } = canvas._cyreg;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const isInView = ({ x, y }) => x > 40 && x < width - 40 && y > 0 && y < height;
  const tag = cy
    .nodes('.folded')
    .filter((each) => isInView(each.renderedPosition()))
    .max((each) => -each.position('y')).ele;
  const owner = tag.data('owner');
  window.painted = new Promise((stop) => {
    const onClick = ({ timeStamp }) => {
      const onRender = () => {
        if (cy.getElementById(owner).outgoers().empty()) return;
        cy.off('render', onRender);
        // The next frame begins once this one has been painted.
        requestAnimationFrame(() => stop(performance.now() - timeStamp));
      };
      cy.on('render', onRender);
    };
    addEventListener('mouseup', onClick, { once: true, capture: true });
  });
  return { x: left + tag.renderedPosition('x'), y: top + tag.renderedPosition('y') };
}

async function timeClicks(page, depth) {
  await unfold(page, depth);
  await zoomIn(page);
  const times = [];
  for (let click = 0; click < CLICKS; click++) {
    const { x, y } = await page.evaluate(aim);
    await page.mouse.click(x, y);
    times.push(await page.evaluate(() => window.painted));
    await page.waitForTimeout(500);
  }
  return times;
}

export default async function expand() {
  const rows = [];
  for (const [depth, nodes, allowance] of [
    [3, '1,111', 0.05],
    [4, '11,111', 0.1],
  ]) {
    const times = [];
    for (let launch = 0; launch < LAUNCHES; launch++)
      times.push(...(await withWindow((page) => timeClicks(page, depth))));
    rows.push(
      withinTimes(
        `Click to paint, with ${nodes} nodes unfolded`,
        median(times) / 1000,
        'the allowance',
        allowance,
        1,
      ),
    );
  }
  return rows;
}
