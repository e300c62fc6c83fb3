import { typedCount } from '../../base/counts';
import { MAX_SEED } from '../../base/random';
import { checkVertexCount } from '../../formats/names';
import type { Findings, GameKind } from '../kind';
import { impartialReport } from '../report';
import { Arcs } from './arcs';
import { ThronesSteps } from './certificate/steps';
import { GrundyVerifier } from './certificate/verifier';
import { thronesView } from './editor-view';
import { THRONES_EXAMPLES } from './examples';
import { thronesFormats } from './formats/formats';
import { thronesJson } from './formats/json';
import { paleyTournament, randomTournament, rotationalTournament, transitiveTournament } from './generate';
import { nearSource } from './idea';
import { LAB_JOBS } from './lab/jobs';
import { LabWork } from './lab/work';
import { parityRuleMoves } from './parity-rule';
import { thronesPicture } from './picture';
import { describeThrones, ThronesGame, thronesWording } from './rules';
import { thronesSolver } from './solver/solver';
import type { ThronesTable } from './solver/subset-table';
import { LIMITS, RULE_SET_NAMES, RULES_FLAG, thronesSpec, type ThronesSpec } from './spec';

const FAMILIES = [
  {
    value: 'Random',
    make: randomTournament,
    help: 'Each arc is decided by a coin. The same seed gives the same tournament.',
  },
  { value: 'Transitive', make: transitiveTournament, help: 'Each vertex beats all the later ones.' },
  {
    value: 'Rotational',
    make: rotationalTournament,
    help: 'Round a circle, each vertex beats the next half. It needs an odd number of vertices.',
  },
  {
    value: 'Paley',
    make: paleyTournament,
    help: 'i beats j when j − i is a square modulo n. It needs a prime n such as 7, 11, 19 or 23.',
  },
];

function create({ vertices, family, seed }: Readonly<Record<string, string>>): ThronesSpec {
  const count = Number(typedCount(vertices));
  checkVertexCount(count, 1, LIMITS.vertices);
  const { make } = FAMILIES.find(({ value }) => value === family) ?? FAMILIES[0];
  return thronesSpec(make(count, Number(typedCount(seed, MAX_SEED))));
}

function report({ tournament }: ThronesSpec, findings: Findings): object {
  const arcs = new Arcs(tournament);
  const name = (vertex: number): string => tournament.names[vertex];
  return {
    ...impartialReport(findings),
    kings: arcs.kings(arcs.all).map(name),
    heirs: Object.fromEntries(
      [...arcs.heirs(arcs.all)].map(([vertex, heirs]) => [name(vertex), heirs.map(name)]),
    ),
  };
}

export const thrones: GameKind<ThronesSpec, ThronesGame, ThronesTable | undefined> = {
  id: 'thrones',
  title: 'Game of Thrones',
  noun: 'tournament',
  description: `It is played on a tournament. ${describeThrones('a king')} Whoever moves last wins.`,
  examples: THRONES_EXAMPLES,
  parameters: [
    { name: 'vertices', label: 'Vertices', initial: '7' },
    { name: 'family', label: 'Kind', initial: 'Random', choices: FAMILIES },
    { name: 'seed', label: 'Seed', initial: '1', needs: ['family', 'Random'] },
  ],
  create,
  random: { family: 'Random' },
  exam: {
    parameters: [{ name: 'vertices', label: 'Vertices', initial: '7' }],
    create: ({ vertices }, seed) => create({ vertices, family: 'Random', seed: String(seed) }),
  },
  rules: (spec) => new ThronesGame(spec),
  picture: thronesPicture,
  wording: thronesWording,
  heuristics: ({ arcs, names }) => [
    { name: 'Parity rule', candidates: ({ left }) => parityRuleMoves(arcs, left).map((x) => names[x]) },
  ],
  solver: thronesSolver,
  ideas: [nearSource],
  certifier: {
    prove: ({ tournament, rules }, table, withGrundy) => ({
      method: 'grundy',
      steps: new ThronesSteps(tournament, rules, table, withGrundy).prove(),
    }),
    verifier: ({ tournament, rules }, method, { theorems }) =>
      method === 'grundy' ? new GrundyVerifier(tournament, rules, theorems) : undefined,
  },
  json: thronesJson,
  settings: {
    flags: { rules: RULES_FLAG },
    of: ({ rules }) => ({ rules }),
    apply: (spec, { rules }) => ({
      ...spec,
      rules: RULE_SET_NAMES.find((name) => name === rules) ?? spec.rules,
    }),
  },
  formats: thronesFormats,
  report,
  blurb: 'Depose kings, until one is left.',
  reach({ tournament: { names } }) {
    if (names.length > LIMITS.winnerVertices) return 'little';
    return names.length > LIMITS.grundyVertices ? 'winner' : 'all';
  },
  editorView: thronesView,
  commands: async () => (await import('./commands')).commands,
  lab: { blurb: 'Experiments on every small tournament', work: LabWork },
  jobs: { ...LAB_JOBS, thronesPass: async () => (await import('./solver/pass')).joinPass },
  subcommands: { claim: () => import('./lab/claim-command'), census: () => import('./lab/census-command') },
};
