import type { Point } from '../../src-main/core/picture';
import type { FigureNode } from '../../src-main/figures/tree/figure';
import {
  DETAIL_ZOOM,
  fitted,
  legibleAround,
  placing,
  revealing,
  showsWhole,
  toScreen,
  zoomed,
  zoomOf,
  type Camera,
  type Size,
} from './camera';
import { visibleInDetail, visibleInOverview } from './cull';
import { detailElements, overviewElements, type Element, type Highlight } from './elements';
import type { FigureIndex } from './figure-index';
import { Surface, type SurfaceListener } from './surface';

const GLIDE_MS = 180;
/** As far as a note's marker may push a fitted tree. */
const NUDGE = 40;
const ORIGIN = { x: 0, y: 0 };

interface Framing {
  readonly staysFitted: boolean;
  readonly isSurvey: boolean;
}

/** Looks at a figure through a camera: what stays put, what glides, and how much of it is drawn. */
export class Viewer {
  /** The node that was clicked, which stays put when the figure next changes. */
  anchorId?: string;
  private readonly surface: Surface;
  private index?: FigureIndex;
  private frame?: string;
  private highlight: Highlight = { line: new Set() };
  private camera: Camera = { pan: ORIGIN, scale: { x: 1, y: 1 } };
  /** While the user has not moved the camera, it keeps the tree fitted. */
  private isFitted = true;
  /** Whether the user would rather see the whole tree than read its labels. */
  private wantsWhole = false;
  private glide?: { startedAt: number; origin(node: FigureNode): Point };
  private request?: number;

  constructor(
    private readonly container: HTMLElement,
    onTap: SurfaceListener['onTap'],
    private readonly onCamera: (camera: Camera) => void,
  ) {
    this.surface = new Surface(container, { onTap, onPan: (pan) => this.moveTo({ ...this.camera, pan }) });
  }

  private get view(): Size {
    return { width: this.container.clientWidth, height: this.container.clientHeight };
  }

  /** A new `frame` is fitted afresh. Within one, the anchor stays put, unless a fitted tree `staysFitted`. */
  show(index: FigureIndex, selectedId: string, frame: string, { staysFitted, isSurvey }: Framing): void {
    const { index: old, highlight: before } = this;
    const selected = index.find(selectedId);
    const isNewFrame = frame !== this.frame;
    const wasClicked = this.anchorId !== undefined;
    this.index = index;
    this.frame = frame;
    this.highlight = { selected, line: new Set(index.lineOf(selected)) };
    if (isNewFrame) this.wantsWhole = isSurvey;
    if (!old || isNewFrame || (staysFitted && this.isFitted)) this.frameAfresh(index, selected);
    else if (old !== index) {
      const wasWhole = showsWhole(this.camera, old.figure, this.view, NUDGE);
      this.holdAnchor(old, index, selected);
      if (staysFitted && wasWhole && !showsWhole(this.camera, index.figure, this.view, 0))
        this.frameAfresh(index, selected);
    }
    if (selected && !this.isFitted && !wasClicked && (selected.id !== before.selected?.id || old !== index))
      this.reveal(selected);
    this.anchorId = undefined;
    this.draw();
  }

  showWhole(): void {
    this.wantsWhole = true;
    this.fit();
  }

  zoomBy(factor: number, around?: Point): void {
    const { index, view, highlight } = this;
    const selected = highlight.selected && toScreen(this.camera, highlight.selected);
    const isInView =
      selected && selected.x > 0 && selected.x < view.width && selected.y > 0 && selected.y < view.height;
    const centre = around ?? (isInView ? selected : { x: view.width / 2, y: view.height / 2 });
    if (index) this.moveTo(zoomed(this.camera, factor, centre, index.figure, view));
  }

  panBy(x: number, y: number): void {
    const { pan, scale } = this.camera;
    this.moveTo({ scale, pan: { x: pan.x + x, y: pan.y + y } });
  }

  resize(): void {
    this.surface.resize();
    if (this.isFitted && this.index) this.frameAfresh(this.index, this.highlight.selected);
    this.draw();
  }

  dispose(): void {
    if (this.request) cancelAnimationFrame(this.request);
    this.surface.dispose();
  }

  private fit(): void {
    if (!this.index) return;
    this.glide = undefined;
    this.moveTo(fitted(this.index.figure, this.view));
    this.isFitted = true;
  }

  private frameAfresh({ root, figure }: FigureIndex, selected = root): void {
    this.fit();
    const closer = !this.wantsWhole && legibleAround(selected, figure, this.view);
    if (closer) this.moveTo(closer);
  }

  private holdAnchor(old: FigureIndex, index: FigureIndex, selected?: FigureNode): void {
    const { camera } = this;
    const clicked = this.anchorId === undefined ? undefined : index.find(this.anchorId);
    const survivor = (from?: FigureNode): FigureNode | undefined =>
      index.lineOf(from).find(({ id }) => old.find(id));
    const anchor = survivor(clicked ?? selected) ?? index.root;
    const was = old.find(anchor.id) ?? anchor;

    this.moveTo(placing(camera.scale, anchor, toScreen(camera, was)));
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const origin = (node: FigureNode): Point => {
      const { x, y } = old.find(node.id) ?? old.find(survivor(node)?.id ?? '') ?? was;
      return { x: x - was.x + anchor.x, y: y - was.y + anchor.y };
    };
    this.glide = { startedAt: performance.now(), origin };
  }

  /** Brings a node into view, with the row below it where there is one. */
  private reveal(node: FigureNode): void {
    const below = this.index?.childrenOf(node).at(0) ?? node;
    const reach = node.width / 2 + 8;
    const lowest = below.tag ?? below.badge ?? below;
    const from = { x: node.x - reach, y: node.y - node.height };
    const camera = revealing(
      this.camera,
      from,
      { x: node.x + reach, y: lowest.y + lowest.height / 2 },
      this.view,
    );
    if (camera.pan.x === this.camera.pan.x && camera.pan.y === this.camera.pan.y) return;
    this.glide = undefined;
    this.moveTo(camera);
  }

  private moveTo(camera: Camera): void {
    this.camera = camera;
    this.isFitted = false;
    this.onCamera(camera);
    this.request ??= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { index, camera, view, highlight } = this;
    if (this.request) cancelAnimationFrame(this.request);
    this.request = undefined;
    if (!index) return;
    if (zoomOf(camera) < DETAIL_ZOOM) {
      this.surface.draw(
        overviewElements(index, visibleInOverview(index, camera, view), highlight, camera.scale),
        camera.pan,
        1,
      );
    } else {
      const elements = detailElements(index, visibleInDetail(index, camera, view), highlight);
      this.surface.draw(this.gliding(index, elements), camera.pan, camera.scale.x);
    }
  }

  /** Draws the elements part of the way from where they were, and asks for another frame. */
  private gliding(index: FigureIndex, elements: Element[]): Element[] {
    const { glide } = this;
    const left = glide ? 0.85 - (performance.now() - glide.startedAt) / GLIDE_MS : 0;
    if (!glide || left <= 0) return elements;
    this.request = requestAnimationFrame(() => this.draw());
    return elements.map((element) => {
      const node = index.find(element.data.owner);
      if (!node || !element.position) return element;
      const from = glide.origin(node);
      const [dx, dy] = [(from.x - node.x) * left ** 2, (from.y - node.y) * left ** 2];
      return { ...element, position: { x: element.position.x + dx, y: element.position.y + dy } };
    });
  }
}
