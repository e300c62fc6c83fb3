import type { Palette, Panel, Shape } from '../../core/picture';
import { textWidth } from './measure';
import { stroke, text } from './shapes';

const ROW_HEIGHT = 26;

/** The first row and the first column are headings. */
export function tablePanel(rows: readonly (readonly string[])[], { ink, muted, faint }: Palette): Panel {
  const widths = rows[0].map(
    (_, column) => Math.max(14, ...rows.map((row) => textWidth(row[column], 13, true))) + 14,
  );
  const width = widths.reduce((sum, each) => sum + each);
  const shapes = rows.flatMap((row, index): Shape[] => {
    const bottom = (index + 1) * ROW_HEIGHT;
    let x = 0;
    return [
      stroke([0, bottom, width, bottom], faint, 0.6),
      ...row.flatMap((cell, column) => {
        const bold = index === 0 || column === 0;
        x += widths[column];
        return cell
          ? text(cell, { x: x - widths[column] / 2, y: bottom - ROW_HEIGHT / 2 }, 13, bold ? muted : ink, {
              bold,
            })
          : [];
      }),
    ];
  });
  return { width, height: rows.length * ROW_HEIGHT, shapes };
}
