import type { JudgedRule, Judgement, RuleJudge, Sentence } from "@/lib/engine/judges";
import { sigmoid, type Heads } from "@/lib/engine/learning/heads";
import { adapterShift, readAdapter, type AdapterInput } from "./adapter";
import { loadCrossEncoder } from "./cross-encoder";
import { barAmong, overlapRaise } from "./crowding";
import { createExcuser, type Excuser } from "./excuses";
import type { JudgeWeights } from "./judge-weights";
import { relevance, repeatPull, screenScore, verdictFeatures, weigh } from "./pair-features";
import type { Reader, RuleReading, TextReading } from "./reader";
import { passageAround } from "@/lib/engine/text/windows";

interface ReadRule extends RuleReading {
  rule: JudgedRule;
  adapter?: Heads;
}

/** A rule, with the bars that the other active rules set for it. */
interface Trial {
  read: ReadRule;
  verdictBar: number;
  relevanceBar: number;
}

type ReadSentence = Sentence & TextReading;

/** Log-odds above the bar for a finding. */
interface Score {
  untrained: number;
  trained: number;
}

const MAX_LOOKS = 8;
/** What one of an adapter's log-odds adds to the screen's score. */
const ADAPTER_SCREEN_WEIGHT = 0.05;
/** A finding below this is unsure. */
const SURE_SCORE = 1;
/** No context turns a sentence that scores below this into a finding. */
const HOPELESS_SCORE = -1;

/** The screen picks the likely rules for each sentence, often none, and the cross-encoder reads those pairs. */
export class LocalJudge implements RuleJudge {
  readonly version: string;
  private readonly readRules = new WeakMap<JudgedRule, ReadRule>();

  /** Without `adapterInput`, rules are judged as if they were untrained. */
  constructor(
    readonly reader: Reader,
    private readonly weights: JudgeWeights & { version: string },
    private readonly adapterInput?: AdapterInput,
  ) {
    this.version = weights.version;
  }

  /** `peers` are the rules that set the bars, where only some of them are to be judged. */
  async judge(plain: Sentence[], rules: JudgedRule[], peers = rules): ReturnType<RuleJudge["judge"]> {
    const [readRules, readPeers] = [await this.readAll(rules), await this.readAll(peers)];
    const sentences: ReadSentence[] = [];
    for (const sentence of plain) sentences.push({ ...sentence, ...(await this.reader.readText(sentence.text)) });
    const trials = new Map<ReadRule, Trial & { excuses: Excuser }>();
    const judgements: Judgement[] = [];
    for (const [index, sentence] of sentences.entries()) {
      for (const read of await this.shortlist(readRules, sentence, peers.length)) {
        const trial = trials.get(read) ?? {
          ...this.trialOf(read, readPeers),
          excuses: createExcuser(read.rule, read.vector, sentences),
        };
        trials.set(read, trial);
        const { trained, untrained } = await this.scoreInPassage(trial, sentences, index);
        if (trained < 0) continue;
        const excused = await trial.excuses(index);
        if (excused === "yes") continue;
        const score = excused === "maybe" ? Math.min(trained, SURE_SCORE / 2) : trained;
        judgements.push({
          ruleId: read.rule.id,
          sentence: index,
          confidence: sigmoid(score),
          unsure: score < SURE_SCORE,
          fromAdapter: untrained < 0,
        });
      }
    }
    return { judgements, unchecked: [] };
  }

  /** The score of a text read whole, with no shortlist and no adapter. From zero up it is a finding. */
  async untrainedScore(rule: JudgedRule, text: string, peers: JudgedRule[]): Promise<number> {
    const [read] = await this.readAll([rule]);
    return (await this.score(this.trialOf(read, await this.readAll(peers)), text)).untrained;
  }

  private async readAll(rules: JudgedRule[]): Promise<ReadRule[]> {
    const reads: ReadRule[] = [];
    for (const rule of rules) reads.push(this.readRules.get(rule) ?? (await this.readRule(rule)));
    return reads;
  }

  private async readRule(rule: JudgedRule): Promise<ReadRule> {
    const adapter = rule.adapter && this.adapterInput ? readAdapter(rule.adapter) : undefined;
    const read = { ...(await this.reader.readRule(rule)), rule, adapter };
    this.readRules.set(rule, read);
    return read;
  }

  private trialOf(read: ReadRule, peers: ReadRule[]): Trial {
    return {
      read,
      verdictBar: overlapRaise(read, peers),
      relevanceBar: barAmong(this.weights.relevanceBar, peers.length),
    };
  }

  private async shiftOf({ adapter }: ReadRule, text: string): Promise<number> {
    return adapter ? adapterShift(adapter, await this.adapterInput!(text)) : 0;
  }

  private async shortlist(rules: ReadRule[], sentence: ReadSentence, ruleCount: number): Promise<ReadRule[]> {
    const bar = barAmong(this.weights.lookBar, ruleCount);
    const listed: { read: ReadRule; score: number }[] = [];
    for (const read of rules) {
      // `shiftOf` gives 0 too, but an await for every rule and sentence adds up.
      const shift = read.adapter ? Math.max(0, await this.shiftOf(read, sentence.text)) : 0;
      const score = screenScore(read, sentence) + ADAPTER_SCREEN_WEIGHT * shift;
      if (score >= bar) listed.push({ read, score });
    }
    return listed
      .sort((one, other) => other.score - one.score)
      .slice(0, MAX_LOOKS)
      .map(({ read }) => read);
  }

  private async score({ read, verdictBar, relevanceBar }: Trial, text: string): Promise<Score> {
    const reading = await this.reader.readText(text);
    const breach = await (await loadCrossEncoder())(read.rule.prompt, text);
    const untrained =
      Math.min(
        weigh(verdictFeatures(read, reading, breach), this.weights.verdict) - verdictBar,
        relevance(read, reading, breach) - relevanceBar,
      ) + repeatPull(read, reading);
    return { untrained, trained: untrained + (await this.shiftOf(read, text)) };
  }

  private async scoreInPassage(trial: Trial, sentences: Sentence[], index: number): Promise<Score> {
    const alone = await this.score(trial, sentences[index].text);
    // Context settles doubtful sentences only, so that harmless text around a plain breach cannot hide it.
    if (alone.trained < HOPELESS_SCORE || alone.trained >= SURE_SCORE) return alone;
    const passage = passageAround(sentences, index, trial.read.rule.window);
    if (passage.length === 1) return alone;
    const inContext = await this.score(trial, passage.map((at) => sentences[at].text).join(" "));
    if (inContext.trained < 0 || alone.trained >= 0) return inContext;
    // The passage breaks the rule, and the sentence that does most towards that takes the finding.
    for (const at of passage) {
      if ((await this.score(trial, sentences[at].text)).trained > alone.trained) return alone;
    }
    return inContext;
  }
}
