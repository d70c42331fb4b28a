import { challenge } from "./challenge.js";
import { grouped } from "./grouped.js";
import { idScheme } from "./id-scheme.js";
import type { Layout } from "./layout.js";
import { marked } from "./marked.js";
import { tableRow } from "./table-row.js";

/** The first that claims an entry gives it its severity. */
export const layouts: Layout[] = [challenge, tableRow, marked, grouped, idScheme];
