"""Rulings on actions, attacks and defence."""

from rules.core import Ruling
from rules.shadowrun import t

RULINGS = (
    Ruling(
        "turn-order",
        t("Order of play"),
        "actions#order",
        t("The Edge rules mention Initiative and Initiative Passes. Nothing says how a Combat Turn runs."),
        t(
            "In each pass, the best Initiative among those yet to act goes next, even a newcomer's. Characters who "
            "tie keep their order. A wound lowers the score at once, but not below 0. Edge spent to go first applies "
            "to the character's next phase."
        ),
    ),
    Ruling(
        "long-burst-action",
        t("Action for a long burst"),
        "actions#simple",
        t(
            "Automatic fire is listed as a Complex Action, yet a long burst, which is automatic fire, takes a Simple "
            "one."
        ),
        t("Only the ten-round burst is a Complex Action."),
    ),
    Ruling(
        "full-burst",
        t("Full burst"),
        "ranged#bursts",
        t(
            "The prose gives a full burst +5 to the DV or −5 to the defence, like a long one. The defence table says "
            "−9."
        ),
        t("+9 and −9: one for each bullet after the first, as with the other bursts."),
        t("A narrow full burst adds 5 to the DV, and a wide one takes 5 dice from the defence."),
        switch="five",
    ),
    Ruling(
        "recoil",
        t("Recoil adds up"),
        "ranged#recoil",
        t("A second burst costs −3 or −6. The prose calls that additional; the table does not."),
        t(
            "Recoil is a running total: the bullets fired this phase, less one. Take compensation off that, down to "
            "0, then double the rest for a heavy weapon."
        ),
        t(
            "The second shot of a phase has only its own recoil: −1 for one bullet, −3 for a short burst, −6 for a "
            "long one."
        ),
        switch="flat",
    ),
    Ruling(
        "split-pool",
        t("Splitting a pool"),
        "ranged#modifiers",
        t("Two guns, or several targets in melee, split the pool. Nothing says how."),
        t("Split it evenly, rounding down, then apply the modifiers to each share."),
        t("The player shares the dice out freely."),
    ),
    Ruling(
        "gyro",
        t("Gyro mount"),
        "ranged#recoil",
        t("Its rating comes off the recoil or the movement modifier."),
        t(
            "Its points go first to the recoil that compensation leaves, before any doubling. The rest offsets "
            "running or a moving vehicle."
        ),
        t("It serves for one or the other, never both."),
    ),
    Ruling(
        "blind-fire",
        t("Blind fire in the dark"),
        "ranged#sight",
        t("Blind fire and poor visibility each have a row, and nothing says if they add up."),
        t("Blind fire replaces the visibility modifier: the shooter is not relying on sight."),
        t("They add up."),
    ),
    Ruling(
        "charge",
        t("Receiving a charge"),
        "melee#modifiers",
        t("The melee table gives +1 when the defender receives a charge, without naming the pool."),
        t("The die goes to the defence pool."),
        t("It goes to the defender's own attack on the one who charges."),
    ),
    Ruling(
        "escape",
        t("Breaking a hold"),
        "melee#hold",
        t("The victim must beat the opponent's hits. Nothing says which hits."),
        t("The net hits of the attack that made the hold."),
        t("The hits of a fresh roll by the holder."),
    ),
    Ruling(
        "untrained-defence",
        t("Defending without the skill"),
        "defence#pool",
        t("A test without the skill is at −1. Nothing says if that holds for a defence, which can be Reaction alone."),
        t("A missing skill adds no dice, and costs none."),
        t("The defence is at −1, like any other test."),
    ),
    Ruling(
        "defence-out-of-turn",
        t("Can you go on full defence when it is not your phase?"),
        "defence#full",
        t("Full defence takes a Complex Action. Our source does not say when it must be declared."),
        t("Yes, as an attack comes. It then uses up the Complex Action of your next phase."),
        t("It must be declared in your own phase."),
    ),
    Ruling(
        "full-parry",
        t("Full parry"),
        "defence#full",
        t("The pool is written as Reaction + Melee × 2, without brackets."),
        t("Only the melee skill is doubled."),
        t("A full parry doubles both Reaction and the melee skill."),
        switch="both",
    ),
    Ruling(
        "acrobatic",
        t("Acrobatic defence"),
        "defence#full",
        t("Gymnastics is added to the pool for dodging, which could be the ordinary pool or the full dodge."),
        t("It is added to the ordinary pool. The three full defences do not combine."),
        t("It is added to a full dodge."),
    ),
)
