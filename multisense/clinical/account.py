"""The spoken account beside the questionnaire. It prompts a check, and never changes an answer."""

from collections.abc import Iterable

from msgspec import structs

from multisense.clinical.bands import Band
from multisense.clinical.facts import Facts
from multisense.clinical.protocol import Value
from multisense.clinical.signals import Signal
from multisense.clinical.symptoms import reported_answers


def told(account: Signal, facts: Facts) -> dict[str, Value]:
    """The account's findings, as answers to this protocol's questions."""
    findings = {n: f for n, f in account.findings.items() if n in facts.protocol.signs}
    return reported_answers(findings, severe_breathlessness=account.severe_breathlessness)


def conflicts(facts: Facts, account: Signal) -> tuple[str, ...]:
    """The signs that were answered one way and spoken of the other."""
    answered = filter(facts.is_answered, told(account, facts))
    return tuple(sign for sign in answered if facts.holds(sign) != (sign in account.affirmed))


def danger_signs_only_heard(facts: Facts, signals: Iterable[Signal]) -> tuple[str, ...]:
    """A danger sign is one that would mean referral for this patient if the worker confirmed it."""
    said = {n: v for s in signals for n, v in told(s, facts).items() if n in s.affirmed}
    new = {sign: value for sign, value in said.items() if facts.answers.get(sign) != value}
    if not new:
        return ()
    known, heard = _referrals(facts), []
    # Two signs may refer only together, as fever and a stiff neck do.
    together = _referrals(facts.supposing(new)) - known
    for sign, value in new.items():
        alone = Facts(facts.protocol, {"age_months": facts.answers["age_months"], sign: value})
        others = facts.supposing({other: v for other, v in new.items() if other != sign})
        confirmed = _referrals(alone) | _referrals(facts.supposing({sign: value}))
        if confirmed - known or together - _referrals(others):
            heard.append(sign)
    return tuple(heard)


def danger_signs_in_doubt(facts: Facts, signals: Iterable[Signal]) -> tuple[str, ...]:
    """Those that `danger_signs_only_heard` would name if the doubtful signs were affirmed."""
    supposed = [
        structs.replace(s, findings=s.findings | dict.fromkeys(s.doubtful, "affirmed"))
        for s in signals
        if s.doubtful
    ]
    return danger_signs_only_heard(facts, supposed)


def words_of(account: Signal, sign: str) -> str:
    """The words that its finding, or the doubt about it, came from."""
    doubts = [span for span in account.details.get("doubts", ()) if span[2] == sign]
    found = [sign, account.findings.get(sign)]
    spans = doubts or [span for span in account.details.get("highlights", ()) if span[2:] == found]
    return " … ".join(dict.fromkeys((account.transcript or "")[a:b] for a, b, *_ in spans[:3]))


def _referrals(facts: Facts) -> set[str]:
    return {rule.id for rule in facts.fired if rule.band is Band.URGENT}
