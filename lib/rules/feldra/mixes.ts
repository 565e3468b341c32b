import { solve } from "yalps";
import type { Random } from "../dice.ts";
import type { Temperament } from "../temperament.ts";
import type { Hand } from "./stones.ts";
import { damageOf, type Style } from "./style.ts";

/** How often to show each hand. */
export interface Mix {
  hands: readonly Hand[];
  /** They add up to 1. */
  chances: readonly number[];
}

export interface Equilibrium extends Mix {
  /** The damage dealt less the damage taken that it secures on average, whatever hands it meets. */
  value: number;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

function mixOf({ hands }: Style, weights: readonly number[]): Mix {
  const total = sum(weights);
  return { hands, chances: weights.map((weight) => weight / total) };
}

/**
 * The mix whose worst case is best, when every opponent answers it with its own best hand. As a linear program:
 * maximize the sum of one floor for each opponent, where no hand of that opponent takes the payoff below its floor.
 */
function solveEquilibrium(own: Style, opponents: readonly Style[]): Equilibrium {
  const columns = opponents.flatMap((enemy, opponent) =>
    enemy.hands.map((against) => ({
      opponent,
      payoffs: own.hands.map((hand) => damageOf(own, hand, enemy, against) - damageOf(enemy, against, own, hand)),
    })),
  );
  // The solver's variables cannot be negative, so payoffs are scaled and lifted to lie between 0 and 2.
  const scale = Math.max(1, ...columns.flatMap(({ payoffs }) => payoffs.map(Math.abs)));
  type Row = number | "chance" | "floors";
  const ofHand = (hand: number): [Row, number][] => [
    ["chance", 1],
    ...columns.map(({ payoffs }, row): [Row, number] => [row, -1 - (payoffs[hand] ?? 0) / scale]),
  ];
  const ofFloor = (whose: number): [Row, number][] => [
    ["floors", 1],
    ...columns.map(({ opponent }, row): [Row, number] => [row, Number(opponent === whose)]),
  ];
  const variables = [...own.hands.map((_, hand) => ofHand(hand)), ...opponents.map((_, whose) => ofFloor(whose))];
  const solution = solve<number, Row>(
    {
      direction: "maximize",
      objective: "floors",
      constraints: new Map<Row, { max: number }>(columns.map((_, row) => [row, { max: 0 }])).set("chance", { max: 1 }),
      variables: variables.entries(),
    },
    { includeZeroVariables: true, precision: 1e-12 },
  );
  const weights = own.hands.map((_, hand) => Math.max(0, solution.variables[hand]?.[1] ?? 0));
  // Should rounding defeat the solver, any legal hand is better than none.
  if (solution.status !== "optimal" || sum(weights) === 0) weights.fill(1);
  return { ...mixOf(own, weights), value: (solution.result - opponents.length) * scale || 0 };
}

/** Leans to the hands that score well against a random one. It shows every hand at times, so two alike never lock. */
function leaning(
  own: Style,
  opponents: readonly Style[],
  score: (hand: Hand, enemy: Style, against: Hand) => number,
): Mix {
  const scores = own.hands.map((hand) =>
    sum(opponents.map((enemy) => sum(enemy.hands.map((against) => score(hand, enemy, against))) / enemy.hands.length)),
  );
  const [worst, best] = [Math.min(...scores), Math.max(...scores)];
  const weights = scores.map((one) => 1 + 9 * ((one - worst) / (best - worst || 1)) ** 2);
  return mixOf(own, weights);
}

/** The mixes for one style against the opponents on the path to this node. */
interface Node {
  next: Map<Style, Node>;
  duellist?: Equilibrium;
  brute?: Mix;
  coward?: Mix;
}

const REMEMBERED = 10_000;
const root: Node = { next: new Map() };
let nodes = 0;

function below(node: Node, style: Style): Node {
  let next = node.next.get(style);
  if (next) return next;
  if (++nodes % REMEMBERED === 0) root.next.clear();
  node.next.set(style, (next = { next: new Map() }));
  return next;
}

function nodeFor(own: Style, opponents: readonly Style[]): Node {
  return opponents.reduce(below, below(root, own));
}

export function equilibriumOf(own: Style, opponents: readonly Style[]): Equilibrium {
  return (nodeFor(own, opponents).duellist ??= solveEquilibrium(own, opponents));
}

/** Squaring makes a brute love a big blow, and a coward dread one. */
export function mixFor(temperament: Temperament, own: Style, opponents: readonly Style[]): Mix {
  if (temperament === "duellist") return equilibriumOf(own, opponents);
  return (nodeFor(own, opponents)[temperament] ??= leaning(own, opponents, (hand, enemy, against) =>
    temperament === "brute" ? damageOf(own, hand, enemy, against) ** 2 : -(damageOf(enemy, against, own, hand) ** 2),
  ));
}

const TICKETS = 2 ** 30;

export function drawHand({ hands, chances }: Mix, random: Random): Hand | undefined {
  let left = (random(TICKETS) + 0.5) / TICKETS;
  return hands.find((_, index) => (left -= chances[index] ?? 0) < 0);
}
