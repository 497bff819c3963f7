"""The uses of Edge that are not part of a roll."""

from rules.core import Choice, InputError
from rules.core.fights.actions import WHO
from rules.core.fights.effects import Amend, Heal, Note
from rules.shadowrun import edge, initiative, t, terms
from rules.shadowrun.play.effects import Hasten, Mark, SpendEdge
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Fight, Part

_USES = "edge#uses"
_BURNT_FOR = Choice(
    "use", t("For"), {"critical": terms.CRITICAL_SUCCESS, "survive": t("The Hand of God")}, default="critical"
)


def _has_edge(fight: Fight, one: Fighter) -> bool:
    return bool(one.edge_left or not one.counts_edge)


def _can_buy_pass(fight: Fight, one: Fighter) -> bool:
    return not one.extra_pass and one.sheet.passes < initiative.MOST_PASSES and _has_edge(fight, one)


@Action(
    "go_first",
    t("{edge}: go first", edge=terms.EDGE),
    "turn",
    offered=lambda fight, one: not one.goes_first and _has_edge(fight, one),
    rule=_USES,
)
def go_first(act: Act) -> Effects:
    if act.fight.order.acting() == act.who.id:
        raise InputError("not_allowed", t("This is already their phase: the Edge would be wasted."), "action")
    yield SpendEdge(act.who.id)
    yield Hasten(act.who.id, first=True)


@Action("extra_pass", t("{edge}: extra pass", edge=terms.EDGE), "turn", offered=_can_buy_pass, rule=_USES)
def extra_pass(act: Act) -> Effects:
    yield SpendEdge(act.who.id)
    yield Hasten(act.who.id, first=False)


@Action("last_stand", t("{edge}: last stand", edge=terms.EDGE), "turn", offered=_has_edge, rule=_USES)
def last_stand(act: Act) -> Effects:
    yield SpendEdge(act.who.id)
    yield Note(t("Our source names the last stand without giving its rule: the game master decides."))


@Action("spend_edge", t("Spend Edge"), "turn", offered=lambda fight, one: one.edge_left, rule=_USES)
def spend_edge(act: Act) -> Effects:
    yield SpendEdge(act.who.id)


@Action("regain_edge", t("Regain Edge"), "care", offered=lambda fight, one: one.edge_spent, rule="tests#critical")
def regain_edge(act: Act) -> Effects:
    yield SpendEdge(act.who.id, -1)


@Action(
    "burn_edge",
    t("Burn Edge"),
    "care",
    t("{who} burns a point of Edge for good."),
    parts=[Part("character", WHO, lambda one, act: {_BURNT_FOR.name: "survive" if one.monitor.dead else "critical"})],
    options=[_BURNT_FOR],
    quick=[_BURNT_FOR.name],
    offered=lambda fight, one: one.sheet.edge,
    leads=lambda fight, one: one.player and one.monitor.dead,
    rule="edge#burning",
)
def burn_edge(act: Act) -> Effects:
    one, hurt = act.who, act.who.monitor
    yield Mark(one.id, {"edge_burnt": True})
    yield Amend(one.id, {"edge": one.sheet.edge - edge.BURNT})
    if act.form[_BURNT_FOR.name] == "critical":
        yield Note(t("The test is a critical success."))
        return
    yield Note(t("{name} escapes death.", name=one.name))
    if hurt.dead:
        yield Heal(one.id, hurt.overflow - hurt.body, "physical")
