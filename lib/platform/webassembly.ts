import { setFlagsFromString } from "node:v8";

/**
 * V8 optimises a WebAssembly function once it has run about two million bytes of code. For the large modules of PGlite
 * and Prisma, that spends seconds of every start on functions that only a start uses. Call before either loads.
 */
export function optimiseOnlyBusyWebAssembly(): void {
  setFlagsFromString("--wasm-tiering-budget=20000000");
}
