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

async function timeClicks(page) {
  await unfold(page, 3);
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
  const times = [];
  for (let launch = 0; launch < LAUNCHES; launch++) times.push(...(await withWindow(timeClicks)));
  return [
    withinTimes('Click to paint, with 1,111 nodes unfolded', median(times) / 1000, 'the allowance', 0.1, 1),
  ];
}
