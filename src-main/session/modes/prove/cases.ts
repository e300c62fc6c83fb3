import type { Line } from '../../../core/rules';
import type { Scene } from '../../../figures/tree/scene';
import type { Mode } from '../mode';
import { proofPanel, type ProofPanel } from './panel';
import { CaseReader } from './reader';
import { proofScene } from './scene';

/** Prove mode, by cases. */
export class CasesMode extends CaseReader implements Mode<ProofPanel> {
  get linePrefix(): Line {
    return this.proof.lineTo(this.step.section);
  }

  scene(): Scene {
    return proofScene(this);
  }

  panel(): ProofPanel {
    return proofPanel(this);
  }
}
