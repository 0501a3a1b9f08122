import { type Clause, GATE_ALPHABET, gateSymbol } from "./required-literals";

const WIDTH = 32;
const CLAUSE_BITS = 2;

const symbolNumbers = new Uint8Array(0x10000);
for (const codeUnit of [...Array(0x180).keys(), 0x212a])
  symbolNumbers[codeUnit] = GATE_ALPHABET.indexOf(gateSymbol(codeUnit));

/** For each state, the clauses that hold on reaching it, as pattern and clause number in one integer. */
type Outputs = (number[] | undefined)[];

function buildTrie(patterns: Clause[][]): { transitions: Uint16Array | Int32Array; outputs: Outputs } {
  const mostStates = patterns.flat(2).reduce((sum, literal) => sum + literal.length, 1);
  const trie = new Int32Array(mostStates * WIDTH);
  const outputs: Outputs = [undefined];
  patterns.forEach((clauses, pattern) =>
    clauses.forEach((clause, number) => {
      for (const literal of clause) {
        let state = 0;
        for (let at = 0; at < literal.length; at++)
          state = trie[state * WIDTH + symbolNumbers[literal.charCodeAt(at)]] ||= outputs.push(undefined) - 1;
        (outputs[state] ??= []).push((pattern << CLAUSE_BITS) | number);
      }
    }),
  );
  const used = trie.subarray(0, outputs.length * WIDTH);
  // A scan spends its time waiting for memory, so the table is as small as it can be.
  return { transitions: outputs.length <= 0x10000 ? new Uint16Array(used) : used.slice(), outputs };
}

/** Fills each missing transition from the longest suffix that is in the trie. */
function link(transitions: Uint16Array | Int32Array, outputs: Outputs): void {
  const suffixes = new Int32Array(outputs.length);
  const queue = [...transitions.subarray(0, WIDTH)].filter(Boolean);
  for (const state of queue) {
    const inherited = outputs[suffixes[state]];
    if (inherited) outputs[state] = outputs[state]?.concat(inherited) ?? inherited;
    for (let symbol = 0; symbol < WIDTH; symbol++) {
      const child = transitions[state * WIDTH + symbol];
      const fallback = transitions[suffixes[state] * WIDTH + symbol];
      if (child === 0) transitions[state * WIDTH + symbol] = fallback;
      else {
        suffixes[child] = fallback;
        queue.push(child);
      }
    }
  }
}

/** Finds, in one pass (Aho-Corasick), the few of many patterns whose required literals are in a text. */
export class Gate {
  private readonly transitions: Uint16Array | Int32Array;
  /** All states' outputs, end to end, and where each state's begin. */
  private readonly outputs: Int32Array;
  private readonly outputStarts: Int32Array;
  private readonly ungated: number[];
  private readonly needed: Uint8Array;
  private readonly held: Uint8Array;
  private readonly touched: Int32Array;

  constructor(patterns: Clause[][]) {
    const { transitions, outputs } = buildTrie(patterns);
    link(transitions, outputs);
    this.transitions = transitions;
    this.outputStarts = new Int32Array(outputs.length + 1);
    outputs.forEach(
      (output, state) => (this.outputStarts[state + 1] = this.outputStarts[state] + (output?.length ?? 0)),
    );
    this.outputs = new Int32Array(this.outputStarts[outputs.length]);
    outputs.forEach((output, state) => output && this.outputs.set(output, this.outputStarts[state]));
    this.ungated = patterns.flatMap((clauses, pattern) => (clauses.length === 0 ? pattern : []));
    this.needed = Uint8Array.from(patterns, (clauses) => (1 << clauses.length) - 1);
    this.held = new Uint8Array(patterns.length);
    this.touched = new Int32Array(patterns.length);
  }

  /** The patterns that may match between two offsets of a text. */
  candidates(text: string, from = 0, to = text.length): number[] {
    const { transitions, outputs, outputStarts, held, needed, touched } = this;
    let touchedCount = 0;
    let state = 0;
    for (let at = from; at < to; at++) {
      state = transitions[state * WIDTH + symbolNumbers[text.charCodeAt(at)]];
      for (let next = outputStarts[state], end = outputStarts[state + 1]; next < end; next++) {
        const pattern = outputs[next] >> CLAUSE_BITS;
        if (held[pattern] === 0) touched[touchedCount++] = pattern;
        held[pattern] |= 1 << (outputs[next] & ((1 << CLAUSE_BITS) - 1));
      }
    }
    const candidates = this.ungated.slice();
    for (let index = 0; index < touchedCount; index++) {
      const pattern = touched[index];
      if (held[pattern] === needed[pattern]) candidates.push(pattern);
      held[pattern] = 0;
    }
    return candidates;
  }
}
