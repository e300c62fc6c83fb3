// Z3 on a thread of its own. Its own time limit is not reliable, so the only sure way to stop it is to end the thread.
import { parentPort } from 'node:worker_threads';
import { init } from 'z3-solver';
import type { Answer } from '../../base/prover';

const STATUSES = ['unsat', 'unknown', 'sat'] as const;

void init().then(({ Z3, em }) => {
  // The older arithmetic solver is two or three times as quick on remainders.
  Z3.global_param_set('smt.arith.solver', '2');
  const context = Z3.mk_context(Z3.mk_config());
  parentPort?.on('message', (script: string) => {
    const solver = Z3.mk_simple_solver(context);
    Z3.solver_inc_ref(context, solver);
    // eval_smtlib2_string sometimes garbles a long input.
    Z3.solver_from_string(context, solver, script);
    const error = Z3.get_error_code(context);
    if (error) throw new Error(`Z3 could not read a question: ${Z3.get_error_msg(context, error)}`);
    // The library's own wrapper would start one more thread for each question.
    const status = STATUSES[1 + em._Z3_solver_check(context, solver)];
    const text = status === 'sat' ? Z3.model_to_string(context, Z3.solver_get_model(context, solver)) : '';
    const model = Object.fromEntries(
      [...text.matchAll(/^(\S+) -> (\d+)$/gm)].map(([, name, value]) => [name, value]),
    );
    Z3.solver_dec_ref(context, solver);
    parentPort?.postMessage({ status, model } satisfies Answer);
  });
});
