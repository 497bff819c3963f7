"""What an attack's name says of its kind, in either language. Any other name is asked about."""

from rules.core.importing.vocabulary import Meanings

_CROSSBOWS = "crossbow, arbalest, arbalète, blowgun, sarbacane"
_BLOWS = "butt, crosse, bayonet, baïonnette, whip, as club"
_FIREARMS = (
    "*pistol, revolver, *rifle, *gun, musket, carbine, smg, automatic, auto, derringer, gauge, magnum, luger, mauser, "
    "webley, colt, beretta, glock, uzi, thompson, winchester, blunderbuss, arquebus, flintlock, blaster, launcher, "
    "lance-grenades, lance-flammes, firearm, flamethrower, pistolet, fusil, carabine, mousquet, mitraillette, "
    "mitrailleuse, automatique, calibre, caliber, arquebuse, tromblon, arme à feu, arme de poing, arme d'épaule"
)
_EXPLOSIVES = "grenade, *bomb, dynamite, molotov, bombe, explosive, explosif"
_TWO_WAYS = "with bayonet, and bayonet, à baïonnette, avec baïonnette, electric arc, lightning arc, arc électrique"
_AT_A_DISTANCE = (
    "laser, plasma, beam, ray, spray, breath, spit, ranged, boomstick, cannon, flame lance, fire lance, rayon, "
    "souffle, crachat, à distance, canon"
)
_THROWN = (
    "thrown, throwing, throw, hurled, javelin, sling, dart, shuriken, boomerang, bolas, javelot, javeline, fronde, "
    "de jet, de lancer, lancée"
)
_MELEE = (
    "*sword, *axe, ax, *hammer, *knife, *staff, *stick, *spear, *hook, *fork, crowbar, prybar, iron bar, *club, blade, "
    "dagger, dirk, sabre, saber, rapier, scimitar, cutlass, katana, machete, hatchet, cleaver, razor, scythe, sickle, "
    "mace, knives, maul, flail, morningstar, cudgel, baton, truncheon, blackjack, sap, cane, pike, halberd, lance, "
    "trident, pick, shovel, spade, oar, wrench, pipe, bat, torch, chain, chainsaw, shield, knuckles, melee, fighting, "
    "brawl, brawling, fist, punch, kick, grapple, unarmed, martial arts, bite, *claw, talon, fang, tusk, horn, gore, "
    "hoof, hooves, trample, beak, peck, tail, sting, stinger, tentacle, tendril, pincer, slap, slam, swipe, bash, "
    "crush, hug, constrict, touch, épée, dague, poignard, couteau, glaive, rapière, cimeterre, lame, hache, hachette, "
    "masse, marteau, fléau, gourdin, massue, matraque, bâton, canne, pique, épieu, hallebarde, fourche, faux, pelle, "
    "pioche, fouet, bouclier, corps à corps, combat rapproché, bagarre, lutte, poing, pied, coup, mains nues, morsure, "
    "griffe, serre, croc, corne, défense, sabot, bec, queue, dard, tentacule, pince, piétinement, étreinte"
)

CLUES: Meanings = {
    ("weapon", None): _TWO_WAYS,
    ("weapon", "melee"): _BLOWS,
    ("weapon", "bow"): f"{_CROSSBOWS}, bow, longbow, shortbow, arc",
    ("weapon", "firearm"): _FIREARMS,
    ("weapon", "thrown"): f"{_THROWN}, {_EXPLOSIVES}",
    ("kind", "unaided"): f"{_CROSSBOWS}, {_EXPLOSIVES}",
    ("kind", "unsure"): f"{_TWO_WAYS}, {_AT_A_DISTANCE}",
    ("kind", "melee"): _MELEE,
}
"""`kind` gives way to what else the stat block says: "Dagger 1D4+½db" may be thrown. `unaided` has no bonus."""
