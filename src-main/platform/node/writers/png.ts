import { Resvg } from '@resvg/resvg-js';
import type { Drawing } from '../../../core/picture';
import { fontCovers } from '../../../figures/drawing/measure';
import { FONT_FILES } from './fonts';
import { checkPngSize } from '../../../figures/writers/png-limit';
import { writeSvg } from '../../../figures/writers/svg';

export function writePng(drawing: Drawing, scale: number): Uint8Array {
  checkPngSize(drawing, scale);
  // Finding the system's fonts is slow, so it is done only for letters that the bundled font lacks.
  const loadSystemFonts = drawing.shapes.some((shape) => shape.kind === 'text' && !fontCovers(shape.text));
  const font = { fontFiles: Object.values(FONT_FILES), loadSystemFonts, defaultFontFamily: 'Inter' };
  return new Resvg(writeSvg(drawing), { font, fitTo: { mode: 'zoom', value: scale } }).render().asPng();
}
