import noTicketOnly from "./no-ticket-only.js";

export default { name: "team", rules: { "no-ticket-only": noTicketOnly } };
