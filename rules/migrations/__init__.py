"""What earlier releases stored, brought up to date.

Each migration turns one version's JSON into the next one's. It imports no rule and no record of today's, so nothing
that is corrected or renamed later can change what an old file means.
"""
