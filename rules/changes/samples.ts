/** A patch that adds one file of one line, for the examples of the rules on a change. */
export const adding = (path: string, line = "export {};"): string =>
  `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`;
