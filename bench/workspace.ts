import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function commitAll(cwd: string): void {
  const settings = ["user.name=bench", "user.email=bench@example.com", "commit.gpgSign=false", "gc.auto=0"];
  for (const args of [["init"], ["add", "."], ["commit", "--allow-empty", "--no-verify", "-m", "Start"]])
    execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd, stdio: "ignore" });
}
