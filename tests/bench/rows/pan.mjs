import { withinTimes } from '../results.mjs';
import { unfold, withWindow, zoomIn } from '../window.mjs';

/** Runs in the page: pans 12 pixels a frame, there and back, and gives the mean seconds a frame. */
async function frameTime(framesEachWay) {
  const FRAMES = 240;
  const canvas = document.querySelector('.canvas');
  const start = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < FRAMES; frame++) {
    const deltaX = Math.floor(frame / framesEachWay + 0.5) % 2 ? -12 : 12;
    canvas.dispatchEvent(new WheelEvent('wheel', { deltaX, bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / FRAMES / 1000;
}

export default function pan() {
  return withWindow(async (page) => {
    const small = await page.evaluate(frameTime, 20);
    await unfold(page, 4);
    await page.getByRole('button', { name: 'Fit', exact: true }).click();
    const fitted = await page.evaluate(frameTime, 20);
    await zoomIn(page);
    const close = await page.evaluate(frameTime, 240);
    await unfold(page, 3, { kind: 'thrones', values: { vertices: '7', family: 'Paley' } });
    await zoomIn(page);
    const pictured = await page.evaluate(frameTime, 240);
    return [
      withinTimes('A frame of panning, 11,111 nodes, fitted', fitted, 'Figure 1', small, 2),
      withinTimes('A frame of panning, 11,111 nodes, zoomed in', close, 'Figure 1', small, 2),
      withinTimes('A frame of panning, with tournaments drawn in the nodes', pictured, 'Figure 1', small, 2),
    ];
  });
}
