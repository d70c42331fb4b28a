// Inputs run in a process of their own, which can hang or run out of memory without ending the search.
import { faultOf } from "./check.js";
import { READERS, type ReaderName } from "./readers.js";

const [reader, base] = process.argv.slice(2) as [ReaderName, string];
process.on("message", (text: string) => process.send?.({ fault: faultOf(READERS[reader](text, base)) }));
process.send?.({});
