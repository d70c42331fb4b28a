import type { ReaderName } from "./readers.js";

/** Tokens are set apart by ` ¦ ` or a line end; `¶` stands for a line end inside one. */
const tokens = (text: string): string[] => text.split(/ ¦ |\n\s*/).map((one) => one.replaceAll("¶", "\n"));

const ANY = [
  ..." \t\n\r\"'\\/.,:-_*#()[]{}a1é中İß：😀\uFEFF\uFE0F\u00A0\u0301\u200D\u2028\u001B",
  ...tokens("__proto__ ¦ constructor ¦ toString ¦ ../ ¦ null"),
];

const MARKDOWN =
  tokens(`¶#  ¦ ¶##  ¦ ¶###  ¦ ¶-  ¦ ¶  -  ¦ ¶1.  ¦ ¶>  ¦ ¶- [x]  ¦ ¶---¶ ¦ ¶===¶ ¦ ¶\`\`\`¶ ¦ \`\`\`markdown¶
  ¶~~~ ¦ \` ¦ ** ¦ ~~ ¦ | ¦ ¶| a | b |¶|---|---|¶ ¦ <!-- ¦ --> ¦ <details> ¦ <br> ¦ ]( ¦ ![ ¦ ¶[a]: b¶ ¦ &amp; ¦ “ ¦ 【 ¦ —
  <!-- opc-lint-disable-next-line no-hedging -->`);

const DATA =
  tokens(`¶-  ¦ :  ¦ ¶   ¦ ¶---¶ ¦ &a  ¦ *a ¦ <<:  ¦ ?  ¦ !!set  ¦ !!binary  ¦ |¶ ¦ >- ¦ ~ ¦ true ¦ .inf ¦ [] ¦ {} ¦ ""
  \\u0000 ¦ \\ud800 ¦ {"a": ¦ %YAML 1.1¶---¶`);

const OWN: Record<ReaderName, string[]> = {
  criteria: [
    ...MARKDOWN,
    ...tokens(`OUT-1 ¦ ¶- OUT-2:  ¦ OUT-1..999999 ¦ OUT-* ¦  to  ¦ FR-001 ¦ ¶## Outcomes¶ ¦ ¶## Verification¶ ¦ ¶## 验收标准¶
      ¶#### Acceptance Criteria¶ ¦ ¶### Requirement:  ¦ ¶#### Scenario:  ¦ SHALL ¦ WHEN ¦ Given ¦ fast ¦ TBD ¦ 200 ms
      manual inspection ¦ Verify: `),
  ],
  review: [
    ...MARKDOWN,
    ...tokens(`🔴 ¦ ¶🟡  ¦ :red_circle: ¦ [High] ¦ ¶Severity:  ¦ ¶Fix:  ¦ ¶Reasoning:  ¦ ¶Role:  ¦ ¶VERDICT:  ¦ FINDINGS [2]
      LGTM ¦ src/pay.ts:2 ¦ pay.ts:3-1 ¦ #L2-L9 ¦ :0 ¦ line 2 ¦ ¶## Critical¶ ¦ [OPEN] Challenge 1:  ¦ resolved ¦ might
      严重 ¦ C1 ¦ 3 critical`),
  ],
  patch:
    tokens(`¶diff --git a/a b/b¶ ¦ ¶--- a/ ¦ ¶+++ b/ ¦ /dev/null ¦ ¶@@ -1 +1 @@¶ ¦ ¶@@ -0,0 +1,2 @@¶ ¦ ¶+ ¦ ¶- ¦  b/
    ¶rename from  ¦ ¶rename to  ¦ ¶copy to  ¦ ¶new file mode 120000¶ ¦ ¶GIT binary patch¶ ¦ ¶\\ No newline at end of file¶
    \\303 ¦ \\000 ¦ package.json ¦ .opc-lintrc`),
  imports:
    tokens(`import  ¦  from  ¦ require( ¦ import( ¦ export *  ¦ type  ¦ "../src/pay.js" ¦ shop.pay ¦ vi.mock( ¦ /* ¦ */
    // ¦ \` ¦ \${ ¦ """ ¦ ''' ¦ f" ¦ \\¶ ¦ <a> ¦ </ ¦ ; ¦  as  ¦ importlib.import_module( ¦ subprocess`),
  junit:
    tokens(`<testsuite> ¦ </testsuite> ¦ <testcase name="a"> ¦ </testcase> ¦ <testcase/> ¦ <failure/> ¦ <error> ¦ <skipped/>
    <![CDATA[ ¦ ]]> ¦ <!-- ¦ &amp; ¦ &#0; ¦ &a; ¦ <!DOCTYPE a [<!ENTITY a "b">]> ¦  failures="1" ¦ < ¦ >`),
  flow: [
    ...DATA,
    ...tokens("nodes ¦ edges ¦ nodeTypes ¦ build ¦ review ¦ gate ¦ PASS ¦ FAIL ¦ ¶limits:  ¦ ¶rolesDir: "),
  ],
  state: [...DATA, ...tokens(`"history" ¦ "entryNode" ¦ {"nodeId":"review"}, ¦ build ¦ gate`)],
  config: [
    ...DATA,
    ...tokens(
      "rules ¦ words ¦ overrides ¦ severities ¦ plugins ¦ $import ¦ off ¦ error ¦ ** ¦ {a,b} ¦ {1..9} ¦ !( ¦ +(",
    ),
  ],
};

/** A reader's own syntax is drawn twice as often as the rest. */
export const dictionary = (reader: ReaderName): string[] => [...ANY, ...OWN[reader], ...OWN[reader]];
