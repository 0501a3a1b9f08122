import { expect, it } from "vitest";
import { compiledCatalog } from "@/lib/engine/rule-set";
import { narrowedTo } from "./compile-managed";

const catalog = compiledCatalog();

it("lets a rule's patterns through its own gate on the same texts as the gate of all rules", () => {
  for (const compiled of catalog.rules) {
    const { rule, leads, all, any, none, near, topic } = compiled;
    const own = new Set([leads, all, any, none, near, topic].flat());
    const { gate } = narrowedTo(catalog, [compiled]);
    expect(gate, rule.id).not.toBe(catalog.gate);
    for (const text of [...rule.flagged, ...rule.passing]) {
      const expected = catalog.gate.candidates(text).filter((pattern) => own.has(pattern));
      expect(new Set(gate.candidates(text)), text).toEqual(new Set(expected));
    }
  }
});

it("builds no second gate for many rules", () => {
  expect(narrowedTo(catalog, catalog.rules).gate).toBe(catalog.gate);
});
