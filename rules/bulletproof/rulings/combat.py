"""Rulings on rolls, turns and attacks."""

from rules.bulletproof import attacks, modifiers, order, t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "best-bonus",
        t("What stacks"),
        "task-rolls#modifiers",
        t("Only the best bonus and the worst modifier count, yet assists add up."),
        t(
            "Assists sum to one bonus and range steps to one modifier, then each side keeps its largest. Expertise "
            "and ailment penalties come on top."
        ),
        t("Manoeuvres stack with circumstances."),
    ),
    Ruling(
        "restrained",
        t("Restrained or helpless"),
        "task-rolls#modifiers",
        t("A restrained defender is worth +3, and one who cannot move freely +6."),
        t("A grappled defender gives +3, a helpless one +6."),
        t("A restrained defender gives the attacker +6, like a helpless one."),
        switch=modifiers.RESTRAINED_SIX,
    ),
    Ruling(
        "both-blind",
        t("Neither can see"),
        "task-rolls#modifiers",
        t("The prose gives the bonus only to an attacker who can see. The tables set no such condition."),
        t(
            "An attacker who cannot see the defender takes the difficulty, and gets nothing for being unseen or for "
            "a blind defender."
        ),
        t("An attacker who cannot see keeps the bonus and takes the difficulty, so equal ones cancel out."),
        switch=modifiers.BLINDNESS_CANCELS,
    ),
    Ruling(
        "initiative-tie",
        t("Tied Perception rolls"),
        "order-of-play#start",
        t("Nothing settles a tie."),
        t("Players go first, then the higher Perception, then whoever was listed first."),
        t("Roll again."),
    ),
    Ruling(
        "newcomer",
        t("Joining a fight"),
        "order-of-play#start",
        t(
            "In one example the GM chooses a newcomer's place. Nothing covers a place that has gone by, or a fight "
            "in which only some have rolled."
        ),
        t(
            "A newcomer whose place has gone by waits for the next round. A Perception roll counts only against "
            "other rolls: the newcomer goes ahead of the first character they beat, or else last."
        ),
        t("They act as soon as they arrive."),
    ),
    Ruling(
        "held-turn",
        t("A turn kept in hand"),
        "order-of-play#delay",
        t("A delayed turn can wait for a later round. Nothing says whether turns pile up."),
        t(
            "A character holds one at most: their next usual turn replaces it. It is the turn they give up if they "
            "force an action or are staggered."
        ),
        t("It stays in hand on top of the usual turns."),
    ),
    Ruling(
        "forced-turn",
        t("Where a forced turn is listed"),
        "order-of-play#force",
        t("One example lists a forced turn when it is taken, another in its usual place."),
        t("The standing order never changes for it. The list of turns shows it when it is taken."),
    ),
    Ruling(
        "lost-turns",
        t("Losing a turn twice"),
        "order-of-play#staggered",
        t("Staggering takes the next turn, and forcing the next available one. They are never shown together."),
        t(
            "Staggering costs nothing more if the next turn is already gone. Forcing always costs a turn, however "
            "far off."
        ),
        t("Each staggering blow costs a turn of its own."),
    ),
    Ruling(
        "reorder",
        t("Where the foiled attacker goes"),
        "order-of-play#reorder",
        t("After an extreme defence the attacker acts after the defender. Who moves is not said."),
        t("Move the attacker to just behind the defender. If they were already later, nothing changes."),
        t("The defender swaps places with an earlier attacker, although the book's second example does not."),
        switch=order.SWAP,
    ),
    Ruling(
        "defence-first",
        t("Is an overwhelming attack harder to block or dodge?"),
        "defence#block",
        t(
            "An overwhelming attack gains a rank, and a block or a dodge is rolled against the rank. Which comes "
            "first is not said."
        ),
        t(
            "No. The defender rolls against the usual rank. The attacker picks an effect only if the attack gets "
            "through."
        ),
        t("The attacker picks first, and an overwhelming attack adds 1 to the difficulty of the block or dodge."),
    ),
    Ruling(
        "lasting-defence",
        t("How long does a block or a dodge last?"),
        "defence#block",
        t(
            "The defender can go on blocking, or dodging, until their next action. A forced action gives up the next "
            "turn."
        ),
        t(
            "It lasts until the next turn that the defender really gets, so it runs through the turn given up. "
            "Changing from blocking to dodging, or back, takes a new action."
        ),
        t("It ends when the turn given up goes by."),
    ),
    Ruling(
        "ranged-defence",
        t("Defence against ranged attacks"),
        "attacks#roll",
        t(
            "The Actions chapter never names the attribute. It says that characters with a low Prowess or Accuracy "
            "often take extra damage, which points to Accuracy. The game's Attributes chapter points to Agility."
        ),
        t("The defender's Accuracy opposes it. The calculators take any number as the defender's attribute."),
        t("A ranged attack is opposed by the defender's Agility."),
        switch=attacks.AGILITY_DEFENDS,
    ),
    Ruling(
        "squeeze",
        t("Squeezing a held target"),
        "attacks#grapple",
        t("Hurting a grappled character has a damage rating, and no roll is mentioned."),
        t("It takes a task action, and no new roll."),
        t("Roll to hit, with +3 for a restrained target."),
    ),
    Ruling(
        "bare-handed",
        t("Rams and sweeps at human strength"),
        "attacks#ram",
        t("Nothing says whether a ram or a sweep can be stunning."),
        t(
            "Both are bare-handed blows, which stun up to Brawn 3. A movement power above rank 3 makes a ram's "
            "damage last."
        ),
        t("They always do normal damage."),
    ),
    Ruling(
        "slam",
        t("When a slam only stuns"),
        "attacks#slam",
        t("A slam stuns if the target's movement power is rank 3 or less, however agile the attacker."),
        t("It stuns only when its final rating is 3 or less."),
        t("Follow the text: a slow target is only ever stunned."),
    ),
)
