import { parse } from "yaml";
import { chainFlow, junitReport } from "../../bench/inputs/gates.js";
import { reviews } from "../../bench/inputs/reviews.js";
import type { ReaderName } from "./readers.js";

const CONFIG = `extends: strict
dialect: auto
rules:
  outcomes-count: [error, { min: 1, max: 10 }]
  no-hedging: off
words:
  vague: { add: [snappy], remove: [secure] }
severities:
  critical: [High]
overrides:
  - files: ["**/*.md"]
    rules: { no-vague-outcomes: warn }
ignores: ["archive/**"]
roles:
  dba: { persona: You review schemas., falseAlarms: [A missing index] }
inlineConfig: true
`;

/** Seeds for the syntax that neither the fixtures nor the rules' examples show. */
export const SAMPLES: Record<ReaderName, string[]> = {
  criteria: [
    "## Requirements\n\n### Requirement 1\n\n**User Story:** As a buyer, I want to pay\n\n#### Acceptance Criteria\n\n1. WHEN a card is declined THEN the shop SHALL keep the cart\n",
    "## ADDED Requirements\n\n### Requirement: Refunds\nThe shop SHALL refund once.\n\n#### Scenario: Twice\n- **WHEN** asked again\n- **THEN** it returns 409\n",
    "## User Scenarios & Testing\n\n**Acceptance Scenarios**:\n\n1. **Given** a cart, **When** paid, **Then** it is empty\n\n### Functional Requirements\n\n- **FR-001**: The shop MUST charge once\n\n## Success Criteria\n\n- **SC-001**: Paying takes under 2 s\n",
    "---\ntitle: Pay\n---\n\n## Acceptance criteria\n\n- [ ] A receipt is sent\n  - Verify: `npm test`\n",
  ],
  review: reviews(8),
  patch: [
    "diff --git a/src/pay.js b/src/pay.js\nindex 1111111..2222222 100644\n--- a/src/pay.js\n+++ b/src/pay.js\n@@ -1 +1,2 @@\n export const charge = () => true;\n+export const refund = () => true;\n",
    'diff --git a/src/pay.ts "b/src/caf\\303\\251.ts"\nsimilarity index 100%\nrename from src/pay.ts\nrename to "src/caf\\303\\251.ts"\n',
    "diff --git a/a b.png b/a b.png\ndeleted file mode 100644\nBinary files a/a b.png and /dev/null differ\n",
  ],
  imports: [
    'import type { A } from "shop";\nimport * as pay from "#pay";\nconst { charge } = require("../src/pay.js");\nvi.mock("../src/pay");\ntest(`a ${/x"/.source}`, async () => <p>{await import("./helper.js")}</p>); // import "x"\n',
    '"""import nothing"""\nimport os, shop.pay as pay\nfrom ..shop import (\n    pay,  # comment\n)\n\ndef test_charge():\n    assert importlib.import_module("shop.pay").charge(f"{pay!r}")\n',
  ],
  junit: [
    junitReport(3),
    '<testsuite tests="3" failures="1"><testcase name="a &amp; b"><failure message="no"><![CDATA[at <x>]]></failure></testcase><testcase name="c"><skipped/></testcase><testcase><error>e</error><system-out>o</system-out></testcase></testsuite>',
  ],
  flow: [JSON.stringify(chainFlow(4), null, 2)],
  state: ['{ "entryNode": "build", "history": [{ "nodeId": "review" }, { "nodeId": "gate" }] }'],
  config: [CONFIG, JSON.stringify(parse(CONFIG), null, 2)],
};
