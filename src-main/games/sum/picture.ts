import { counted } from '../../base/words';
import type { Game } from '../../core/game';
import type { Paint, Picture, PictureOptions } from '../../core/picture';
import { arranged, box, textPanel } from '../../figures/drawing/shapes';
import type { SumGame, SumPosition } from './rules';
import { heapMove, partMove, partName } from './spec';

const [COUNTER, PITCH, A_ROW] = [20, 25, 10];
/** A larger heap is drawn as its number. */
const MOST_COUNTERS = 100;

function heapPicture(index: number, size: number, { palette, pointed }: PictureOptions): Picture {
  if (size === 0 || size > MOST_COUNTERS)
    return textPanel(size === 0 ? 'Empty' : counted(size, 'counter'), 13, palette.muted);
  const targets = Array.from({ length: size }, (_, leaves) => ({
    area: box(
      {
        x: PITCH * ((leaves % A_ROW) + 0.5),
        y: PITCH * (Math.floor(leaves / A_ROW) + 0.5),
        width: COUNTER,
        height: COUNTER,
      },
      COUNTER / 2,
    ),
    label: `Heap ${index + 1}: leave ${leaves}`,
    move: heapMove(index, leaves),
    id: heapMove(index, leaves),
  }));
  // A click takes the counter and all those after it.
  const firstTaken = targets.findIndex(({ id }) => id === pointed);
  const paint = (place: number): Paint =>
    firstTaken >= 0 && place >= firstTaken
      ? { stroke: palette.accent, dashed: true }
      : { stroke: palette.muted, fill: palette.faint };
  return {
    width: PITCH * Math.min(size, A_ROW),
    height: PITCH * Math.ceil(size / A_ROW),
    shapes: targets.map(({ area }, place) => ({ ...area, strokeWidth: 1.5, ...paint(place) })),
    targets,
  };
}

/** A part's own picture, with its moves and edits addressed to it. */
function partPicture(
  game: Game,
  index: number,
  position: unknown,
  options: PictureOptions,
): Picture | undefined {
  const prefix = partMove(index, '');
  const pointed = options.pointed?.startsWith(prefix) ? options.pointed.slice(prefix.length) : undefined;
  const picture = game.picture([position], { ...options, pointed });
  const targets = picture?.targets?.map(({ move, id, edit, ...target }) => ({
    ...target,
    move: move && prefix + move,
    id: id && prefix + id,
    edit: edit && { ...edit, part: index },
  }));
  return picture && { ...picture, targets };
}

export function sumPicture(
  { spec, games }: SumGame,
  positions: readonly SumPosition[],
  options: PictureOptions,
): Picture | undefined {
  const { parts, heaps } = positions[positions.length - 1];
  const lettered = games.map((game, index) => partPicture(game, index, parts[index], options));
  const titled = (title: string, picture: Picture | undefined): Picture[] =>
    picture ? [arranged([textPanel(title, 12, options.palette.muted, true), picture], 'column', 4)] : [];
  const pictures = [
    ...lettered.flatMap((picture, index) => titled(partName(spec.parts[index], index), picture)),
    ...heaps.flatMap((size, index) => titled(`Heap ${index + 1}`, heapPicture(index, size, options))),
  ];
  if (pictures.length === 0) return undefined;
  const subject =
    lettered.find((_, index) => options.pointed?.startsWith(partMove(index, ''))) ?? lettered.at(0);
  const whole = options.size === 'pane' ? arranged(pictures, 'column', 10) : arranged(pictures, 'row', 32);
  return { ...whole, caption: subject?.caption };
}
