import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import AdmZip from "adm-zip";
import { expect, it, vi } from "vitest";
import { sha256 } from "@/lib/platform/sha256";
import { type Contents, signedArchive } from "./signed-archive";

vi.stubEnv("SECRET_KEY", "a".repeat(64));

it("lists the hash of every file, an empty one too", async () => {
  const bodies = { "empty.txt": Buffer.alloc(0), "files/noise.bin": randomBytes(700_000) };
  const archive = signedArchive(async (add) => {
    for (const [path, body] of Object.entries(bodies)) await add(path, [body]);
    return {} as Contents;
  });
  const zip = new AdmZip(await buffer(archive));
  for (const [path, body] of Object.entries(bodies)) {
    expect(zip.readFile(path)!.equals(body)).toBe(true);
    expect(JSON.parse(zip.readAsText("manifest.json")).files[path]).toBe(sha256(body));
  }
});

it("cuts the archive off when a file cannot be read", async () => {
  async function* failing() {
    yield randomBytes(300_000);
    throw new Error("The disk failed.");
  }
  const archive = signedArchive(async (add) => {
    await add("broken.bin", failing());
    return {} as Contents;
  });
  await expect(buffer(archive)).rejects.toThrow("The disk failed.");
});

it("reads no further than the client downloads, and lets go of its source when the client leaves", async () => {
  let chunks = 0;
  let closed = false;
  async function* endless() {
    try {
      for (; ; chunks++) yield randomBytes(300_000);
    } finally {
      closed = true;
    }
  }
  const archive = signedArchive(async (add) => {
    await add("endless.bin", endless());
    return {} as Contents;
  });
  let received = 0;
  for await (const bytes of archive) if ((received += bytes.length) > 3_000_000) break;
  await vi.waitFor(() => expect(closed).toBe(true));
  expect(chunks).toBeLessThan(20);
});
