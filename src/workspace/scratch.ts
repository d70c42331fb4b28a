import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Gives `use` a temporary folder that holds the files, and removes it afterwards. */
export function inScratchFolder<Value>(files: Record<string, string>, use: (folder: string) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), "opc-lint-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
