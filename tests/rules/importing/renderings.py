"""Random characters, written out in every layout that the importer knows, among lines of noise."""

import csv
import io
import textwrap
from typing import NamedTuple


class Game(NamedTuple):
    labels: dict[str, tuple[str, ...]]
    """By field: its label in each of several styles."""
    span: range
    weapons: tuple[str, ...]
    attack_lines: tuple[str, ...]
    attack_columns: dict[str, str]
    skills: tuple[str, ...]
    percent: str = ""


GAMES = {
    "brp": Game(
        {
            "strength": ("STR", "FOR", "Strength"),
            "con": ("CON", "CON", "Constitution"),
            "siz": ("SIZ", "TAI", "Size"),
            "int": ("INT", "INT", "Intelligence"),
            "pow": ("POW", "POU", "Power"),
            "dex": ("DEX", "DEX", "Dexterity"),
            "": ("APP", "APP", "Appearance"),
            "hit_points": ("HP", "PV", "Hit Points"),
            "armour": ("Armor", "Armure", "Armour"),
        },
        range(3, 22),
        ("Skinning knife", "Great Axe", ".38 Revolver", "Bite", "Épée longue", "Zorblat", "Fighting (Brawl)"),
        (
            "{name} {skill}%, damage {damage}",
            "{name} {skill}% ({half}/{fifth}), damage {damage}+db",
            "{name} {skill} %, dégâts {damage} + ½ BD",
            "{name}: {skill}% (Hard {half}%/Extreme {fifth}%), {damage} (impaling)",
            "{name} ({skill}%, {damage})",
        ),
        {"Weapon": "name", "%": "skill", "Damage": "damage", "SR": "fifth"},
        ("Spot Hidden", "Track", "Language (Latin)", "Premiers soins"),
        "%",
    ),
    "shadowrun": Game(
        {
            "body": ("B", "C", "Body"),
            "agility": ("A", "A", "Agility"),
            "reaction": ("R", "R", "Reaction"),
            "strength": ("S", "F", "Strength"),
            "charisma": ("C", "Ch", "Charisma"),
            "intuition": ("I", "I", "Intuition"),
            "logic": ("L", "L", "Logic"),
            "willpower": ("W", "V", "Willpower"),
            "": ("Ess", "Ess", "Essence"),
            "edge": ("Edg", "Chc", "Edge"),
        },
        range(1, 10),
        ("Harker Model 9", "AK-97", "Stun Baton", "Colt L36", "Fusil Vasseur 12", "Zorblat"),
        (
            "{name} [{pool} dice, DV {base}P, AP {ap}]",
            "{name} [Heavy Pistol, Pool {pool}, DV {base}P, AP {ap}, SA, RC (1), {half}(c)]",
            "{name} [Fusil d'assaut, {pool} dés, VD {base}P, PA {ap}, SA/TR/TA, CR 2, {skill}(c)]",
            "{name}: Pool: {pool} DV: {base}P AP: {ap} RC: 0",
        ),
        {"Weapon": "name", "Pool": "pool", "DV": "code", "AP": "ap"},
        (),
    ),
    "bulletproof": Game(
        {
            "brawn": ("Brawn", "Vigueur", "BRN"),
            "agility": ("Agility", "Agilité", "AGI"),
            "reason": ("Reason", "Raison", "REA"),
            "perception": ("Perception", "Perception", "PER"),
            "willpower": ("Willpower", "Volonté", "WIL"),
            "prowess": ("Prowess", "Vaillance", "PRO"),
            "accuracy": ("Accuracy", "Précision", "ACC"),
            "endurance": ("Endurance", "Endurance", "END"),
        },
        range(1, 13),
        ("Ice Blast", "Punch", "Rayon laser", "Zorblat"),
        ("{name} (damage {rating})", "{name}: ranged, damage rating {rating}", "{name}, dégâts {rating}"),
        {"Attack": "name", "Damage": "rating"},
        ("Flight", "Danger Sense", "Télépathie"),
    ),
    "three_d6": Game(
        {
            "physical": ("Physical", "Physique", "PHY"),
            "mental": ("Mental", "Mental", "MEN"),
            "social": ("Social", "Social", "SOC"),
            "ep": ("EP", "PE", "Energy"),
        },
        range(1, 6),
        ("Long sword", "Arc", "Zorblat"),
        ("{name} (damage {base})", "{name} : dégâts {base}, FP 1", "{name}, {base} damage"),
        {"Weapon": "name", "Damage": "base"},
        ("Fencing", "Premiers soins"),
    ),
    "vitality": Game(
        {
            "vitality": ("Vitality", "Vitalité", "HP"),
            "armour": ("Armour", "Armure", "Armor"),
            "dodge": ("Dodge", "Esquive", "Dodge"),
            "block": ("Block", "Parade", "Block"),
        },
        range(1, 6),
        ("Curved sabre", "Arc", "Zorblat"),
        ("{name} {skill}, {damage} slashing", "{name} : compétence {skill}, dégâts {damage} (perforant)"),
        {"Weapon": "name", "Skill": "skill", "Damage": "damage"},
        ("Stealth", "Premiers soins"),
    ),
}
ATTACK_FIELDS = {
    "brp": ("skill", "damage"),
    "shadowrun": ("pool", "base", "ap"),
    "bulletproof": ("rating",),
    "three_d6": ("base",),
    "vitality": ("skill", "damage"),
}
NAMES = ("Odo Prall", "GUARD 2", "Sœur Maëlle", "The Well Dweller", "K-7", "Marsh hound", "D'Arvor")
TITLES = ("{}", "## {}", "**{}**", "Name: {}", "{}, age 58, of the marshes", "{} (costs 1D3/1D10 to see)")
NOISE = (
    "It waits for 3 hours by the gate, and there is a 30% chance that it sleeps.",
    "Anyone with Strength 15 or more can lift the trapdoor.",
    "Il paie 12 couronnes pour 2 nuits, et ne revient pas avant 1D6 jours.",
    "Sanity Loss: 1/1D8",
    "Gear: rope 15 m, 2 lanterns, rations (6)",
    "Spells: Wither 60%, 3D6 damage",
    "Treasure: 3D6 silver coins",
    "See page 212, table 4.",
    "Height: 180 cm, Age: 41",
    "",
)


def random_character(game, random, name):
    told = GAMES[game]
    figures = {field: random.choice(told.span) for field in told.labels}
    attacks = []
    for weapon in random.sample(told.weapons, random.randint(0, 3)):
        skill, base = random.randint(10, 95), random.randint(1, 5)
        damage = f"{random.randint(1, 3)}D{random.choice((3, 6, 8, 10))}{random.choice(('', '+1', '+2'))}"
        attacks.append(
            {"name": weapon, "skill": skill, "half": skill // 2, "fifth": skill // 5, "damage": damage}
            | {"pool": random.randint(4, 16), "base": base, "code": f"{base}P", "ap": -random.randint(1, 4)}
            | {"rating": random.randint(1, 12)}
        )
    names = random.sample(told.skills, random.randint(0, len(told.skills)))
    skills = {name: random.randint(10, 95) if told.percent else random.choice(told.span) for name in names}
    return {"name": name, "figures": figures, "attacks": attacks, "skills": skills}


def _pairs(form, between, each_line=99):
    def layout(pairs):
        said = [form.format(label=label, n=n, more=n - 7) for label, n in pairs]
        return [between.join(said[at : at + each_line]) for at in range(0, len(said), each_line)]

    return layout


def _row(between, edge=""):
    return lambda pairs: [edge + between.join(map(str, part)) + edge[::-1] for part in zip(*pairs, strict=True)]


def _roll_table(pairs):
    rows = (f"| {label} | 2D6{n - 7:+} | {n} |" for label, n in pairs)
    return ["\n".join(["| Characteristic | Roll | Average |", "|---|---|---|", *rows])]


LAYOUTS = {
    "pairs": _pairs("{label} {n}", " "),
    "pairs on two lines": _pairs("{label} {n}", "  ", 5),
    "colons and commas": _pairs("{label} : {n}", ", "),
    "bullets": _pairs("- **{label}:** {n}", "", 1),
    "dice and average": _pairs("{label} 2D6{more:+} ({n})", " ", 4),
    "label, then figure below": lambda pairs: ["\n".join(f"{label}\n{n}" for label, n in pairs)],
    "row of labels": lambda pairs: ["\n".join(_row(" ")(pairs))],
    "tabs": lambda pairs: ["\n".join(_row("\t")(pairs))],
    "markdown": lambda pairs: ["\n|---|---|\n".join(_row(" | ", "| ")(pairs))],
    "one label a line": lambda pairs: ["\n".join([*(label for label, _ in pairs), _row(" ")(pairs)[1]])],
    "one of each a line": lambda pairs: ["\n".join(_row("\n")(pairs))],
    "roll and average": _roll_table,
}


def _attack_lines(told, attacks, random, width):
    form = random.choice(told.attack_lines)
    said = [form.format(**attack) for attack in attacks]
    columns = told.attack_columns
    rows = [list(columns), *([str(attack[field]) for field in columns.values()] for attack in attacks)]
    return random.choice(
        [
            [_wrapped(line, width) for line in said],
            [_wrapped("Weapons: " + "; ".join(said), width)],
            ["\n".join(["Attacks", *(f"- {_wrapped(line, width)}" for line in said)])],
            ["\n".join(map(" | ".join, rows))],
            ["\n".join(map("\t".join, rows))],
        ]
    )


def _wrapped(line, width):
    return textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) if width else line


def stat_block(game, character, layout, random, width=None):
    """With a `width`, its lists are wrapped as a PDF's column would wrap them."""
    told, style = GAMES[game], random.randrange(3)
    pairs = [(told.labels[field][style], n) for field, n in character["figures"].items()]
    if len(pairs[0][0]) == 1 and layout in ("dice and average", "roll and average"):
        pairs = [(told.labels[field][2], n) for field, n in character["figures"].items()]
    parts = LAYOUTS[layout](pairs)
    parts += _attack_lines(told, character["attacks"], random, width) if character["attacks"] else []
    if character["skills"]:
        listed = ", ".join(f"{name} {n}{told.percent}" for name, n in character["skills"].items())
        parts.append(_wrapped(f"{'Powers' if game == 'bulletproof' else 'Skills'}: {listed}", width))
    lines = [random.choice(TITLES).format(character["name"])]
    for part in parts:
        lines += [*random.sample(NOISE, random.choice((0, 0, 1, 2))), part]
    return "\n".join(lines)


def spreadsheet(game, characters, random):
    told, style, text = GAMES[game], random.choice((0, 2)), io.StringIO()
    writer = csv.writer(text, delimiter=random.choice(",;\t"))
    writer.writerows([["Our foes"], []][: random.randrange(3)])
    writer.writerow(["Name", *(labels[style] for labels in told.labels.values()), "Hair", *told.attack_columns])
    for one in characters:
        attacks = [[attack[field] for field in told.attack_columns.values()] for attack in one["attacks"]] or [[]]
        writer.writerow([one["name"], *one["figures"].values(), "red", *attacks[0]])
        writer.writerows([""] * (len(told.labels) + 2) + attack for attack in attacks[1:])
    return text.getvalue()
