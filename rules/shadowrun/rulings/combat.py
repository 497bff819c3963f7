"""Rulings on actions, attacks and defence."""

from rules.core import Ruling
from rules.shadowrun import t

RULINGS = (
    Ruling(
        "turn-order",
        t("Who acts next?"),
        "actions#order",
        t("The Edge rules mention Initiative and Initiative Passes. Nothing says how a Combat Turn runs."),
        t(
            "In each pass, the best Initiative among those yet to act goes next, even a newcomer's. Characters who "
            "tie keep their order. A wound lowers the score at once, but not below 0. Edge spent to go first applies "
            "to the character's next phase."
        ),
    ),
    Ruling(
        "aim",
        t("How long does Take Aim last?"),
        "actions#simple",
        t("Each Take Aim action adds a die to the attack. Nothing says how long the bonus keeps."),
        t(
            "It adds up from phase to phase, and goes to the next ranged attack. Any other Simple or Complex Action "
            "loses it."
        ),
        t("It is lost at the end of the phase."),
    ),
    Ruling(
        "quick-draw",
        t("Does the shot after a quick draw take an action?"),
        "actions#simple",
        t("A quick draw is a Simple Action, and a success allows a shot in the same pass. So does readying a weapon."),
        t("On a success, the draw and the shot are one action. On a failure, the action only readies the weapon."),
        t("The shot takes its own action, and a failure allows no shot in this pass."),
    ),
    Ruling(
        "running",
        t("How long is a character running?"),
        "actions#tracker",
        t("Running is a Free Action, with modifiers to shots by and at the runner. Nothing says for how long."),
        t("Until the end of the Combat Turn. A runner's blow at someone with whom they are not in melee is a charge."),
        t("Until the runner's next phase."),
    ),
    Ruling(
        "in-melee",
        t("When is a character in melee?"),
        "actions#tracker",
        t("Being in melee hinders a shooter and a target, and friends in the melee help. Nothing says when it holds."),
        t(
            "A melee attack puts both sides in melee, until one of them leaves, runs or is out of the fight, or the "
            "attacker turns on someone else. Friends are the allies in melee with the same target."
        ),
        t("The game master says so at each attack."),
    ),
    Ruling(
        "unaware",
        t("How long is a character unaware?"),
        "actions#tracker",
        t("Someone who is unaware of an attack cannot defend. Our source has no rule for surprise."),
        t("Until they take an action, or the game master ends it."),
        t("For one attack only."),
    ),
    Ruling(
        "blast",
        t("How does a blast strike several targets?"),
        "ranged#blast",
        t("An area weapon takes 2 dice from the defence and meets Impact armour. Our source says no more."),
        t(
            "One attack roll serves for all. Each target defends and soaks, and the net hits against it add to the DV. "
            "The weapon's fall-off counts for each full metre, and where it leaves no base DV the blast does no harm."
        ),
        t("Net hits only place the grenade, and add nothing to the DV."),
    ),
    Ruling(
        "hold-actions",
        t("Which action does a hold take?"),
        "melee#hold",
        t("Nothing says which action it takes to squeeze or to break free."),
        t("Each takes a Complex Action, like a melee attack or the use of a skill."),
    ),
    Ruling(
        "long-burst-action",
        t("Which action does a long burst take?"),
        "actions#simple",
        t(
            "Automatic fire is listed as a Complex Action, yet a long burst, which is automatic fire, takes a Simple "
            "one."
        ),
        t("Only the ten-round burst is a Complex Action."),
    ),
    Ruling(
        "full-burst",
        t("Is a full burst worth 5 or 9?"),
        "ranged#bursts",
        t(
            "Our source's text gives a full burst +5 to the DV or −5 dice to the defence, like a long burst. Its "
            "defence table says −9."
        ),
        t(
            "A narrow full burst adds 9 to the DV, and a wide one takes 9 dice from the defence. That is one for "
            "each bullet after the first, as with the other bursts."
        ),
        t("A narrow full burst adds 5 to the DV, and a wide one takes 5 dice from the defence."),
        switch="five",
    ),
    Ruling(
        "recoil",
        t("Does recoil add up over a phase?"),
        "ranged#recoil",
        t(
            "A second burst costs 3 dice if it is short, or 6 if it is long. Our source's text adds that to the "
            "first burst's recoil; its table does not."
        ),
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
        t("How is a pool split?"),
        "ranged#modifiers",
        t("Two guns, or several targets in melee, split the pool. Nothing says how."),
        t("Split it evenly, rounding down, then apply the modifiers to each share."),
        t("The player shares the dice out freely."),
    ),
    Ruling(
        "gyro",
        t("What does a gyro mount offset?"),
        "ranged#recoil",
        t("A gyro mount's rating comes off the recoil modifier or the movement modifier."),
        t(
            "Its points go first to the recoil that compensation leaves, before any doubling. The rest offsets "
            "running or a moving vehicle."
        ),
        t("It offsets recoil or movement, never both."),
    ),
    Ruling(
        "blind-fire",
        t("Do blind fire and darkness add up?"),
        "ranged#sight",
        t("Blind fire and poor visibility each have a modifier, and nothing says if they add up."),
        t("Blind fire replaces the visibility modifier: the shooter is not relying on sight."),
        t("They add up."),
    ),
    Ruling(
        "charge",
        t("Who gains from receiving a charge?"),
        "melee#modifiers",
        t("The melee table gives +1 when the defender receives a charge. It names no pool and no condition."),
        t("Whoever is charged, and sees it coming, adds the die to their defence pool."),
        t("Only a defender who held an action for the charge gains the die."),
    ),
    Ruling(
        "escape",
        t("How many hits break a hold?"),
        "melee#hold",
        t("The victim must beat the opponent's hits. Nothing says which hits."),
        t("The victim must beat the net hits of the attack that made the hold."),
        t("The victim must beat the hits of a fresh roll by the holder."),
    ),
    Ruling(
        "untrained-defence",
        t("Does defending without the skill cost a die?"),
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
        t("What does a full parry double?"),
        "defence#full",
        t("The pool is written as Reaction + Melee × 2, without brackets."),
        t("Only the melee skill is doubled."),
        t("A full parry doubles both Reaction and the melee skill."),
        switch="both",
    ),
    Ruling(
        "acrobatic",
        t("Which pool does Gymnastics add to?"),
        "defence#full",
        t("Gymnastics is added to the pool for dodging, which could be the ordinary pool or the full dodge."),
        t("It is added to the ordinary pool. The three full defences do not combine."),
        t("It is added to a full dodge."),
    ),
)
