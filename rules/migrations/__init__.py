"""What earlier releases stored, brought up to date.

Each migration turns one version's JSON into the next one's. It imports no rule and no record of today's, so nothing
that is corrected or renamed later can change what an old file means.
"""

from rules.migrations.patches import Json


def migrated(encounter: Json) -> Json:
    """An encounter of version 1 or 2, at version 3."""
    from rules.migrations import version_2

    if encounter["version"] == 1:
        # Imported here: few players have such a fight.
        from rules.migrations import version_1

        encounter = version_1.migrate(encounter)
    return version_2.migrate(encounter)
