import type { Player } from '../../core/game';
import type { Colour } from '../../core/picture';

export interface Palette {
  readonly paper: Colour;
  readonly ink: Colour;
  readonly muted: Colour;
  readonly faint: Colour;
  readonly accent: Colour;
  readonly gold: Colour;
  readonly players: Record<Player, { strong: Colour; line: Colour; tint: Colour; band?: Colour }>;
}

const BLACK = { strong: '#000000', line: '#000000', tint: '#ffffff' };

/** Blue and orange stay apart for colour-blind readers. */
export const PALETTES = {
  colour: {
    paper: '#ffffff',
    ink: '#1c2230',
    muted: '#5a6478',
    faint: '#c3c9d6',
    accent: '#7435e0',
    gold: '#d99a00',
    players: {
      1: { strong: '#0a62ad', line: '#5b9bd1', tint: '#dcebf9', band: '#f5f9fd' },
      2: { strong: '#a84300', line: '#d98c57', tint: '#fde7d6', band: '#fef9f5' },
    },
  },
  textbook: {
    paper: '#ffffff',
    ink: '#000000',
    muted: '#000000',
    faint: '#999999',
    accent: '#000000',
    gold: '#000000',
    players: { 1: BLACK, 2: BLACK },
  },
} satisfies Record<string, Palette>;

export interface PictureStyle {
  readonly palette: keyof typeof PALETTES;
  readonly transparent: boolean;
  /** False for a picture that gets its title from the slide or page that it goes on. */
  readonly heading: boolean;
}

export const PLAIN_STYLE: PictureStyle = { palette: 'colour', transparent: false, heading: true };
