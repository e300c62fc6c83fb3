import { formatDecimal, parseDecimal } from '../../../base/decimal';
import { demand } from '../../../proofs/certificate/verifier';
import type { TokenSpec } from '../spec';

/** The token game, with every amount as a whole number of the rewards' smallest unit. */
export class TokenRules {
  readonly rewards: (readonly bigint[])[];
  private readonly vertices: ReadonlyMap<string, number>;

  constructor(readonly spec: TokenSpec) {
    const n = spec.names.length;
    const { scaled } = spec.rewards;
    this.vertices = new Map(spec.names.map((name, vertex) => [name, vertex]));
    this.rewards = spec.names.map((_, i) => spec.names.map((_, j) => BigInt(scaled[i * n + j])));
  }

  amount(text: string): bigint {
    const { scale } = this.spec.rewards;
    const decimal = parseDecimal(text);
    demand(decimal && decimal.scale <= scale, `${text} has more decimals than any reward.`);
    return decimal.digits * 10n ** BigInt(scale - decimal.scale);
  }

  show(amount: bigint): string {
    return formatDecimal(amount, this.spec.rewards.scale);
  }

  vertex(name: string): number {
    const vertex = this.vertices.get(name);
    demand(vertex !== undefined, () => `There is no vertex ${JSON.stringify(name)}.`);
    return vertex;
  }
}
