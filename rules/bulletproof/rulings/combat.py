"""Rulings on rolls, turns and attacks."""

from rules.bulletproof import attacks, modifiers, order, t
from rules.core import Ruling

RULINGS = (
    Ruling(
        "best-bonus",
        t("Which bonuses add up?"),
        "task-rolls#modifiers",
        t(
            "Only the best bonus and the highest difficulty modifier count, yet the bonuses from a coordinated "
            "attack's helpers add up."
        ),
        t(
            "The helpers' bonuses add up to a single bonus, and the penalties for range to a single modifier. Then "
            "only the largest bonus and the largest modifier count. Expertise, and the penalty for thirst, hunger or "
            "illness, come on top."
        ),
        t("A manoeuvre's bonus or modifier adds to that of the circumstances."),
    ),
    Ruling(
        "restrained",
        t("Does a restrained defender count as helpless?"),
        "task-rolls#modifiers",
        t("The attacker gets +3 against a restrained defender, and +6 against one who cannot move freely."),
        t("The attacker gets +3 against a defender held in a grapple, and +6 only against a helpless one."),
        t("A restrained defender gives the attacker +6, like a helpless one."),
        switch=modifiers.RESTRAINED_SIX,
    ),
    Ruling(
        "both-blind",
        t("What if neither fighter can see the other?"),
        "task-rolls#modifiers",
        t(
            "The section on darkness gives the bonus for being unseen only to an attacker who can see. The tables of "
            "modifiers set no such condition."
        ),
        t(
            "An attacker who cannot see the defender takes the difficulty modifier, and gets no bonus for being "
            "unseen or for a blind defender."
        ),
        t(
            "An attacker who cannot see keeps the bonus and takes the difficulty modifier too. If they are equal, "
            "they cancel out."
        ),
        switch=modifiers.BLINDNESS_CANCELS,
    ),
    Ruling(
        "initiative-tie",
        t("Who acts first when Perception rolls tie?"),
        "order-of-play#start",
        t("Nothing settles a tie."),
        t("Players go first, then the higher Perception, then whoever was listed first."),
        t("Roll again."),
    ),
    Ruling(
        "newcomer",
        t("When does a newcomer to the fight act?"),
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
        t("Can delayed turns pile up?"),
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
        t("Does a forced action change the order of play?"),
        "order-of-play#force",
        t("One example lists a forced turn when it is taken, another in its usual place."),
        t("No: the order of play stays as it is. Only that one turn is taken early."),
    ),
    Ruling(
        "lost-turns",
        t("Can a character lose two turns in a row?"),
        "order-of-play#staggered",
        t(
            "A staggered character loses their next turn, and a forced action costs the next available one. No "
            "example has both."
        ),
        t(
            "Staggering costs nothing more if the next turn is already gone. Forcing always costs a turn, however "
            "far off."
        ),
        t("Each staggering blow costs a turn of its own."),
    ),
    Ruling(
        "reorder",
        t("Who moves in the order after an extreme defence?"),
        "order-of-play#reorder",
        t("After an extreme defence the attacker acts after the defender. Who moves is not said."),
        t("Move the attacker to just behind the defender. If they were already later, nothing changes."),
        t(
            "The defender swaps places with an attacker who acted earlier. This contradicts our source's second "
            "example."
        ),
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
        t("Which attribute opposes a ranged attack?"),
        "attacks#roll",
        t(
            "Our source never names the attribute. It says that characters with a low Prowess or Accuracy often take "
            "extra damage, which points to Accuracy. From the published rules: the Attributes chapter points to "
            "Agility."
        ),
        t("The defender's Accuracy opposes it."),
        t("A ranged attack is opposed by the defender's Agility."),
        switch=attacks.AGILITY_DEFENDS,
    ),
    Ruling(
        "surprise",
        t("How long does surprise last?"),
        "task-rolls#modifiers",
        t("An attack on a surprised defender gets +3. Nothing says when the surprise ends."),
        t("It ends when the surprised character's own turn comes."),
        t("It ends with the first attack on them."),
    ),
    Ruling(
        "same-power",
        t("What is rolled to block or dodge with a power?"),
        "defence#block",
        t("A defender who has the attacker's own power may block or dodge with it. The roll is not given."),
        t("Their rank in that power takes the place of their Prowess or Agility."),
        t("They roll Prowess or Agility as usual."),
    ),
    Ruling(
        "shielding",
        t("Who is rolled against when a character takes a hit for another?"),
        "order-of-play#force",
        t("A forced action can put a character in the way of an attack on someone else. The roll is not described."),
        t(
            "The attack is rolled against its first target. If it hits, whoever is in the way takes it, with their "
            "own protection. The same forced action lets them block or dodge it."
        ),
        t("The attack is rolled against whoever is in the way."),
    ),
    Ruling(
        "thrown-object",
        t("How does a thrown object hit?"),
        "attacks#thrown",
        t("A throw has a distance and a damage rating, and no roll to hit is given."),
        t(
            "Unless it is huge, it is an Accuracy attack on one target. The throw's damage rating is also the rank "
            "against which it is blocked or dodged."
        ),
    ),
    Ruling(
        "huge",
        t("Which attacks can only be avoided by diving?"),
        "defence#dive",
        t("Only a dive avoids a very large attack, such as a thrown car or bus. No size is given, and no roll."),
        t(
            "A vehicle is huge, and so is any object in the list of weights that outweighs a car, unless the GM says "
            "otherwise. It takes no roll, and hits everyone under it who does not dive. An explosion takes its roll, "
            "and a dive is then the only defence."
        ),
        t("A huge object is aimed at a place, as an explosion is."),
    ),
    Ruling(
        "squeeze",
        t("Does squeezing a held target take a roll?"),
        "attacks#grapple",
        t("Hurting a grappled character has a damage rating, and no roll is mentioned."),
        t("It takes a task action, and no new roll."),
        t("Roll to hit, with +3 for a restrained target."),
    ),
    Ruling(
        "hold-ends",
        t("What else ends a hold, and what if there are several?"),
        "attacks#grapple",
        t("Only breaking free from one holder is described."),
        t(
            "A hold also ends when the holder passes out, or when either of the two is thrown or smashed away. A "
            "captive with several holders rolls once, against the firmest hold."
        ),
        t("Each hold must be broken with a roll of its own."),
    ),
    Ruling(
        "bare-handed",
        t("Can a ram or a sweep do stunning damage?"),
        "attacks#ram",
        t("Nothing says whether a ram or a sweep can be stunning."),
        t(
            "Both are bare-handed blows, so their damage is stunning up to Brawn 3. With a movement power above rank "
            "3, a ram does normal damage."
        ),
        t("They always do normal damage."),
    ),
    Ruling(
        "slam",
        t("When is a slam's damage only stunning?"),
        "attacks#slam",
        t("A slam stuns if the target's movement power is rank 3 or less, however agile the attacker."),
        t("Its damage is stunning only when its final damage rating is 3 or less."),
        t("Follow our source to the letter: a slow target only ever takes stunning damage."),
    ),
)
