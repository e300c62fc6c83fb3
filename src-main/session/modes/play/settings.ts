import type { Player } from '../../../core/rules';

export interface MatchSettings {
  /** Whom the user plays. */
  readonly side: Player | 'both';
  readonly opponent: string;
  /** In per cent. */
  readonly chance: number;
  readonly showValues: boolean;
}

export const FIRST_SETTINGS: MatchSettings = { side: 1, opponent: 'Perfect', chance: 70, showValues: false };
