"""What advancement costs in Karma."""

NEW = {"active_skill": 4, "skill_group": 10, "knowledge_skill": 2, "complex_form": 2, "specialisation": 2, "spell": 5}
PER_RATING = {"attribute": 5, "active_skill": 2, "skill_group": 5, "knowledge_skill": 1, "complex_form": 1}
PER_BUILD_POINT = {"positive_quality": 2, "negative_quality": 2}


def step(kind: str, rating: int) -> int:
    """The cost of reaching `rating` from the one below."""
    return NEW[kind] if rating == 1 and kind in NEW else PER_RATING[kind] * rating


def cost(kind: str, current: int, target: int) -> int:
    """The cost of every rating on the way.

    >>> cost("attribute", 3, 5)
    45
    """
    return sum(step(kind, rating) for rating in range(current + 1, target + 1))


def price(kind: str, current: int, target: int, build_points: int) -> int:
    """Of any improvement. Each kind takes the figures that bear on it."""
    if kind in PER_RATING:
        return cost(kind, current, target)
    return PER_BUILD_POINT[kind] * build_points if kind in PER_BUILD_POINT else NEW[kind]
