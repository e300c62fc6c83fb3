/** A finished picture as a flat list of shapes, back to front. Units are CSS pixels, y downwards. */
export interface Drawing {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  /** Absent for a transparent background. */
  readonly background?: Colour;
  readonly shapes: readonly Shape[];
}

/** "#rrggbb" */
export type Colour = string;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Paint {
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly strokeWidth?: number;
  readonly dashed?: boolean;
}

/** Centred on (x, y). A radius of half the height gives a pill, or a circle. */
export interface RectShape extends Point, Paint {
  readonly kind: 'rect';
  readonly width: number;
  readonly height: number;
  readonly radius: number;
}

export interface PolylineShape extends Paint {
  readonly kind: 'polyline';
  readonly points: readonly Point[];
  readonly closed?: boolean;
}

/** A quadratic Bézier curve. */
export interface CurveShape extends Paint {
  readonly kind: 'curve';
  readonly from: Point;
  readonly control: Point;
  readonly to: Point;
}

/** One line of Inter, possibly a user's own text. `y` is the baseline. Subscripts are Unicode digits. */
export interface TextShape extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly size: number;
  readonly bold: boolean;
  readonly anchor: 'start' | 'middle';
  readonly fill: Colour;
}

export type Shape = RectShape | PolylineShape | CurveShape | TextShape;
