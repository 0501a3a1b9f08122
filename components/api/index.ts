export { useAccount, useCan } from "./account";
export * from "./client";
export * from "./hooks";
export * from "./upload";
export * from "./use-debounced";
export * from "./use-filters";
export * from "./use-guarded-edit";
