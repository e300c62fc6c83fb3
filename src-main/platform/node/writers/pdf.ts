import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { readable, verbatim } from '../../../base/maths/text';
import type { Drawing, Shape, TextShape, TypesetLine } from '../../../core/picture';
import { textWidth } from '../../../figures/drawing/measure';
import { placeLine } from '../../../figures/drawing/typeset-shape';
import { shownRuns, type Face } from './font-runs';
import { FONT_FILES } from './fonts';
import { cubicControls, DASH, pageScale } from '../../../figures/writers/page';

function drawText(pdf: PDFKit.PDFDocument, { text, x, y, size, bold, anchor, fill }: TextShape): void {
  const select = ({ path, member }: Face): PDFKit.PDFDocument =>
    member ? pdf.font(path, member, size) : pdf.font(path, size);
  const runs = shownRuns(text, bold).map((run) => ({
    ...run,
    // With features given, PDFKit shapes the run as a whole, and not word by word.
    width: select(run.face).widthOfString(run.text, { features: [] }),
  }));
  const width = runs.reduce((sum, run) => sum + run.width, 0);
  // Other fonts and stand-ins are narrowed to the room that the layout gave the text.
  const squeeze = Math.min(1, (textWidth(verbatim(text), size, bold) + 1) / width);
  pdf.save().translate(x, y).scale(squeeze, 1).fillColor(fill);
  let at = anchor === 'middle' ? -width / 2 : 0;
  for (const run of runs) {
    select(run.face).text(run.text, at, 0, { lineBreak: false, baseline: 'alphabetic', features: [] });
    at += run.width;
  }
  pdf.restore();
}

function drawTypeset(pdf: PDFKit.PDFDocument, shape: TextShape, line: TypesetLine): void {
  const { words, origin, scale } = placeLine(shape, line);
  for (const word of words) drawText(pdf, word);
  if (!line.path) return;
  pdf.save().translate(origin.x, origin.y).scale(scale).fillColor(shape.fill);
  pdf.path(line.path).fill().restore();
}

function drawShape(pdf: PDFKit.PDFDocument, shape: Shape): void {
  if (shape.kind === 'text')
    return shape.typeset ? drawTypeset(pdf, shape, shape.typeset) : drawText(pdf, shape);
  const { fill, stroke, strokeWidth = 1, dashed } = shape;
  if (!fill && !stroke) return;
  // PDF allows no change of state in the middle of a path.
  pdf.save().lineWidth(strokeWidth);
  if (dashed) pdf.dash(DASH.length, { space: DASH.gap });
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke);
  if (shape.kind === 'rect') {
    const { x, y, width, height, radius } = shape;
    pdf.roundedRect(x - width / 2, y - height / 2, width, height, radius);
  } else if (shape.kind === 'curve') {
    const [first, second] = cubicControls(shape);
    pdf
      .moveTo(shape.from.x, shape.from.y)
      .bezierCurveTo(first.x, first.y, second.x, second.y, shape.to.x, shape.to.y);
  } else {
    shape.points.forEach(({ x, y }, index) => (index === 0 ? pdf.moveTo(x, y) : pdf.lineTo(x, y)));
    if (shape.closed) pdf.closePath();
  }
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
  pdf.restore();
}

/** A page for each drawing, of its size, with vector shapes and real text. */
export async function writePdf(pages: readonly Drawing[]): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    // Naming a font keeps PDFKit from loading its own, which the bundle leaves out.
    font: FONT_FILES.regular,
    // With no date of its own, the same export is the same file.
    info: { Title: readable(pages[0].title), Creator: 'Riposte', CreationDate: new Date(0) },
  });
  for (const page of pages) {
    const { width, height, background, shapes } = page;
    const scale = pageScale(page);
    pdf.addPage({ size: [width * scale, height * scale], margin: 0 });
    pdf.scale(scale).lineJoin('round');
    if (background) pdf.rect(0, 0, width, height).fill(background);
    for (const shape of shapes) drawShape(pdf, shape);
  }
  pdf.end();
  return buffer(pdf);
}
