"""Drives the orchestrator with a scripted team and the built command: python3 examples/orchestrator/check.py"""

import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
from orchestrate import orchestrate

CLI = ["node", str(Path(__file__).resolve().parents[2] / "dist" / "opc-lint.cjs")]
CODE = "export function charge(order, gateway, retry) {\n  return retry(() => gateway.charge(order));\n}\n"

CRITICAL = """Role: security

🔴 pay.js:2 — The charge is retried without an idempotency key
Reasoning: a time-out after the provider has accepted it bills the customer twice
Fix: send the order id as the idempotency key

VERDICT: FINDINGS [1]
"""
SECURITY = """Role: security

I followed the card data from pay.js:1 to the gateway. No number is logged or stored on the way.

VERDICT: LGTM
"""
BACKEND = """Role: backend

The retry at pay.js:2 hands each error back to its caller, and the function keeps no state between orders.

VERDICT: LGTM
"""
INVENTED = BACKEND.replace("pay.js:2", "pay.js:200")


class ScriptedTeam:
    def __init__(self, **reviews):
        self.reviews = reviews
        self.calls = []

    def review(self, role, faults):
        self.calls.append(("review", role, *(m["ruleId"] for m in faults if m["severity"] == "error")))
        return self.reviews[role].pop(0)

    def fix(self, findings, reason):
        self.calls.append(("fix", *(finding["fix"] for finding in findings)))

    def recruit(self, reason):
        self.calls.append(("recruit",))
        return "backend"


BOTH = [("review", "security"), ("review", "backend")]
FIX = ("fix", "send the order id as the idempotency key")


class Orchestrator(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.project = Path(folder.name)
        (self.project / "pay.js").write_text(CODE)
        # The scripted approvals are far shorter than a real one must be.
        (self.project / ".opc-lintrc.yaml").write_text("rules: { review-depth: off }\n")

    def verdict(self, team, roles=("security", "backend")):
        return orchestrate(self.project, team, roles, CLI)["verdict"]

    def test_a_finding_goes_to_the_builder_and_all_review_again(self):
        team = ScriptedTeam(security=[CRITICAL, SECURITY], backend=[BACKEND, BACKEND])
        self.assertEqual(self.verdict(team), "PASS")
        self.assertEqual(team.calls, [*BOTH, FIX, *BOTH])

    def test_an_invented_citation_goes_back_to_its_reviewer_alone(self):
        team = ScriptedTeam(security=[SECURITY], backend=[INVENTED, BACKEND])
        self.assertEqual(self.verdict(team), "PASS")
        self.assertEqual(team.calls, [*BOTH, ("review", "backend", "citation-exists")])

    def test_a_lone_reviewer_is_joined_by_another(self):
        team = ScriptedTeam(security=[SECURITY], backend=[BACKEND])
        self.assertEqual(self.verdict(team, ["security"]), "PASS")
        self.assertEqual(team.calls, [BOTH[0], ("recruit",), BOTH[1]])

    def test_a_finding_that_comes_back_goes_to_a_person(self):
        team = ScriptedTeam(security=[CRITICAL, CRITICAL], backend=[BACKEND, BACKEND])
        self.assertEqual(self.verdict(team), "BLOCKED")
        self.assertEqual(team.calls, [*BOTH, FIX, *BOTH])

    def test_the_third_round_is_the_last(self):
        team = ScriptedTeam(security=[SECURITY], backend=[INVENTED] * 3)
        self.assertEqual(self.verdict(team), "BLOCKED")
        self.assertEqual(team.reviews["backend"], [])

    def test_a_gate_that_cannot_run_is_no_verdict(self):
        (self.project / ".opc-lintrc.yaml").write_text("rulez: {}\n")
        with self.assertRaisesRegex(RuntimeError, r"\(config\).*rulez"):
            self.verdict(ScriptedTeam(security=[SECURITY], backend=[BACKEND]))


if __name__ == "__main__":
    unittest.main()
