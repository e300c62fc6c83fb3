import { crc32 } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { verbatim } from '../../../base/maths/text';
import type { Drawing, Shape, TextShape } from '../../../core/picture';
import { PIXELS_PER_CM } from '../../../figures/column';
import { fontCovers, textWidth } from '../../../figures/drawing/measure';
import { placeLine } from '../../../figures/drawing/typeset-shape';
import { checkPngSize } from '../../../figures/writers/png-limit';
import { writeSvg } from '../../../figures/writers/svg';
import { shownRuns } from './font-runs';
import { FONT_FILES } from './fonts';

/** Draws text from the fonts and stand-ins that a PDF would use, narrowed to the room that the layout gave it. */
function outlined(shape: TextShape): TextShape {
  const { text, bold } = shape;
  let width = 0;
  const outlines = shownRuns(text, bold).flatMap(({ face: { font }, text: letters }) => {
    const unit = 1000 / font.unitsPerEm;
    const { glyphs, positions } = font.layout(letters);
    return glyphs.map(({ path }, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index];
      const placed = path.translate(xOffset, yOffset).scale(unit, -unit).translate(width, 0);
      width += xAdvance * unit;
      return placed;
    });
  });
  const squeeze = Math.min(1, textWidth(verbatim(text), 1000, bold) / width);
  const path = outlines.map((outline) => outline.scale(squeeze, 1).toSVG()).join('');
  return { ...shape, typeset: { width: width * squeeze, words: [], path, reading: text } };
}

/** The renderer is given only the bundled fonts, and would leave out any other letter. */
function withOwnFonts(shape: Shape): Shape[] {
  if (shape.kind !== 'text' || fontCovers(shape.text)) return [shape];
  if (!shape.typeset) return [outlined(shape)];
  const formulas = { ...shape, typeset: { ...shape.typeset, words: [] } };
  return [formulas, ...placeLine(shape, shape.typeset).words.flatMap(withOwnFonts)];
}

/** The signature and the header chunk. */
const HEADER_BYTES = 33;

/** Adds the chunk that says how many pixels make a metre, so that a document places the picture at its true size. */
function withResolution(png: Buffer, scale: number): Buffer {
  const perMetre = Math.round(100 * PIXELS_PER_CM * scale);
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9, 0);
  chunk.write('pHYs', 4);
  chunk.writeUInt32BE(perMetre, 8);
  chunk.writeUInt32BE(perMetre, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}

export function writePng(drawing: Drawing, scale: number): Uint8Array {
  checkPngSize(drawing, scale);
  const svg = writeSvg({ ...drawing, shapes: drawing.shapes.flatMap(withOwnFonts) });
  const font = { fontFiles: Object.values(FONT_FILES), loadSystemFonts: false, defaultFontFamily: 'Inter' };
  const png = new Resvg(svg, { font, fitTo: { mode: 'zoom', value: scale } }).render().asPng();
  return withResolution(png, scale);
}
