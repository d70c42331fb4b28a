import { readFileSync } from "node:fs";
import plugin from "opc-lint/remark";
import remarkParse from "remark-parse";
import { unified } from "unified";

function listMessages() {
  this.compiler = (_, file) => file.messages.map(({ ruleId, reason }) => `${ruleId}: ${reason}\n`).join("");
}

const path = process.argv[2];
const processor = unified().use(remarkParse).use(plugin).use(listMessages);
process.stdout.write(String(await processor.process({ path, value: readFileSync(path, "utf8") })));
