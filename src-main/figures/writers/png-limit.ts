import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import type { Drawing } from '../../core/picture';

/** Many programs refuse to open anything larger. */
const MOST_SIDE = 32_000;
const MOST_PIXELS = 150_000_000;

export function checkPngSize(drawing: Drawing, scale: number): void {
  const width = Math.ceil(drawing.width * scale);
  const height = Math.ceil(drawing.height * scale);
  if (Math.max(width, height) <= MOST_SIDE && width * height <= MOST_PIXELS) return;
  throw new InputError(
    `At ${grouped(width)} × ${grouped(height)} pixels this picture is too large for a PNG. Save it as SVG, which has no such limit, or choose a smaller scale or less of the tree.`,
  );
}
