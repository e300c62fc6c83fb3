import { TreeNode } from '../core/tree/node';
import { openSolution, type Solution } from '../games/registry';
import { handoutOf } from '../proofs/handout/handout';

export async function writeHandout(request: {
  solution: Solution;
  title: string;
  format: 'html' | 'tex';
}): Promise<string> {
  const handout = handoutOf(new TreeNode(openSolution(request.solution)), request.title);
  return request.format === 'html'
    ? (await import('../proofs/handout/html')).handoutHtml(handout)
    : (await import('../proofs/handout/tex')).handoutTex(handout);
}
