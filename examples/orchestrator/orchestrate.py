"""Runs rounds of review, steered by nothing but the JSON of `opc-lint report`."""

import json
import subprocess
from pathlib import Path

# opc-lint escalates in round 3 by itself. This bound holds where a config turns `max-rounds` off.
MAX_ROUNDS = 10


def report(cli, project, *arguments):
    done = subprocess.run(
        [*cli, "report", "--format", "json", *arguments], cwd=project, capture_output=True, encoding="utf-8"
    )
    if not done.stdout:
        raise RuntimeError(f"opc-lint did not run: {done.stderr}")
    result = json.loads(done.stdout)
    if "error" in result:
        raise RuntimeError("opc-lint could not run ({code}): {message}".format(**result["error"]))
    return result


def orchestrate(project, team, roles, cli=("opc-lint",)):
    """Returns the last report: one that passes, or one that a person must look at.

    `team` does the work, and is where your agents go:
      review(role, faults) returns a review in Markdown; `faults` are the messages about its last one
      fix(findings, reason) changes the code
      recruit(reason) returns the role of one more reviewer
    """
    reviews = {role: team.review(role, []) for role in roles}
    previous = []
    for number in range(1, MAX_ROUNDS + 1):
        folder = f".reviews/round-{number}"
        # This fails on a folder of an earlier run, whose reviews would count in this one.
        Path(project, folder).mkdir(parents=True)
        role_of = {f"{folder}/eval-{role}.md": role for role in reviews}
        for path, role in role_of.items():
            Path(project, path).write_text(reviews[role], encoding="utf-8")

        result = report(cli, project, folder, "--round", str(number), *previous)
        if result["pass"] or number == MAX_ROUNDS:
            return result
        previous = ["--previous", folder]

        due = {}
        for step in result["next"]:
            if step["action"] == "fix-code":
                findings = [f for review in result["documents"] for f in review["findings"] if not f["resolved"]]
                team.fix(findings, step["reason"])
                # No review speaks for code that changed after it was written.
                due = {role: [] for role in reviews}
            elif step["action"] == "redo-review":
                due[role_of[step["path"]]] = [m for m in result["messages"] if m["path"] == step["path"]]
            elif step["action"] == "add-review":
                due.setdefault(team.recruit(step["reason"]), [])
            else:  # `escalate`, which comes first, or an action that is newer than this program
                return result
        reviews.update({role: team.review(role, faults) for role, faults in due.items()})
