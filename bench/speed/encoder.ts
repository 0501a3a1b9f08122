import { loadSignalEncoder } from "@/lib/engine/signals/fine-tuned-models";
import { latency } from "./measure";
import { sentences } from "./texts";

/** Flagship's encoder on every sentence of a message, with nothing around it. */
export async function timeEncoder(): Promise<number> {
  const encoder = await loadSignalEncoder("flagship");
  const encodeAll = async (texts: string[]): Promise<void> => {
    for (const text of texts) await encoder.encode(text);
  };
  return (await latency(100, () => sentences(3), encodeAll)).p50;
}
