"""The paper's analyses of one task on one data set, each a few rows of a table."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from multisense.media.spectrum import Floats
from multisense.pathways.lung.tiers import Classifier, Judge, Routing
from multisense.research.lung.routing import Case, lead, leads
from multisense.research.metrics import auroc, auroc_interval, top_label_ece
from multisense.research.tables import Row

_MASKED_SHARES = (0.2, 0.5)
_DEPTHS = (1, 3, 5, 8)
_THRESHOLD_FACTORS = (0, 0.5, 1, 1.5, 2, 3)


class Trial:
    def __init__(self, classifier: Classifier, routing: Routing, cases: Sequence[Case]) -> None:
        self.classifier, self.routing, self.cases = classifier, routing, cases
        self.leads = leads(classifier, cases)
        self.tiers, self.chances = self.leads.routed(routing)
        self.people = [case.recording.person for case in cases]

    def auroc(self, scores: Floats, rows: NDArray[np.bool_] | slice = slice(None)) -> float | None:
        truth = self.leads.truth[rows]
        return auroc(truth, scores[rows]) if len(set(truth)) == 2 else None

    def policies(self) -> Row:
        """Each tier alone against the router (the paper's Table 1)."""
        truth = self.leads.truth
        low, high = auroc_interval(truth, self.chances, self.people, resamples=400)
        return {
            "people": len(set(self.people)),
            "recordings": len(truth),
            "positive": int(truth.sum()),
            **{
                f"tier {t}": self.auroc(self.leads.chances(self.routing, t))
                for t in self.routing.scales
            },
            "adaptive": self.auroc(self.chances),
            "95% interval": f"{low:.2f}-{high:.2f}",
            "ends at L": float(np.mean(self.tiers == "L")),
        }

    def predictions(self) -> Iterator[Row]:
        """Each recording's label, score and possible confounders, for `multisense audit`."""
        for case, truth, chance in zip(self.cases, self.leads.truth, self.chances, strict=True):
            each, score = case.recording, round(float(chance), 6)
            scored: Row = {"patient": each.person, "label": int(truth), "score": score}
            yield {**scored, "dataset": each.dataset, **each.notes}

    def calibration(self) -> Row:
        truth, called = self.leads.truth, self.chances >= 0.5
        by_tier = {t: self.leads.chances(self.routing, t) for t in self.routing.scales}
        return {
            **{f"ECE {tier}": top_label_ece(truth, chances) for tier, chances in by_tier.items()},
            "ECE adaptive": top_label_ece(truth, self.chances),
            "sensitivity at 0.5": float(called[truth].mean()),
            "specificity at 0.5": float(1 - called[~truth].mean()),
        }

    def gains(self) -> Iterator[Row]:
        """Among the recordings that end at each tier (Table 2)."""
        for tier in self.routing.scales:
            rows = self.tiers == tier
            yield {
                "ends at": tier,
                "share": float(rows.mean()),
                "recordings": int(rows.sum()),
                "tier L": self.auroc(self.leads.cosine, rows),
                "adaptive": self.auroc(self.chances, rows),
            }

    def masking(self) -> Row:
        """Tier M without some descriptor groups (Table 3), averaged over every choice of them."""
        profiles = [self.classifier.descriptors.profile(case.embedding) for case in self.cases]
        groups = sorted({name.partition(".")[0] for name in profiles[0]})

        def without(masked: Sequence[str]) -> float:
            kept = [name for name in profiles[0] if name.partition(".")[0] not in masked]
            scores = [self.classifier.rule_scores({k: p[k] for k in kept}) for p in profiles]
            return auroc(self.leads.truth, list(map(lead, scores)))

        row: Row = {"none": without(())}
        for share in _MASKED_SHARES:
            choices = combinations(groups, round(share * len(groups)))
            row[f"{share:.0%} masked"] = float(np.mean([without(each) for each in choices]))
        return row

    def depths(self) -> Row:
        """The neighbours' vote by itself (Table 4)."""
        votes = {depth: leads(self.classifier, self.cases, depth).vote for depth in _DEPTHS}
        return {f"{depth} retrieved": self.auroc(vote) for depth, vote in votes.items()}

    def sweep(self) -> Iterator[Row]:
        """Tier L's threshold, as multiples of the chosen one (Table 5)."""
        for factor in _THRESHOLD_FACTORS:
            threshold = factor * self.routing.sure_at_l
            tiers, chances = self.leads.routed(structs.replace(self.routing, sure_at_l=threshold))
            shares = {f"ends at {t}": float(np.mean(tiers == t)) for t in self.routing.scales}
            yield {"threshold": threshold, "AUROC": self.auroc(chances), **shares}

    def with_judge(self, judge: Judge) -> Row:
        """The router with a language model at tier H, beside the vote."""
        decisions = [self.classifier.decide(c.embedding, self.routing, judge) for c in self.cases]
        chances = np.array([decision.chances[0] for decision in decisions])
        reached = self.tiers == "H"
        return {
            "reach H": int(reached.sum()),
            "answered": sum(decision.judged for decision in decisions),
            "those, by vote": self.auroc(self.chances, reached),
            "those, by model": self.auroc(chances, reached),
            "all, by vote": self.auroc(self.chances),
            "all, by model": self.auroc(chances),
        }
