import { writeFileSync } from "node:fs";
import { derivedFiles } from "./derived-files.js";

for (const [path, text] of Object.entries(derivedFiles())) writeFileSync(path, text);
